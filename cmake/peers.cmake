# The parsers that the benchmark and the differential tests compare with. They are never linked into the product.

set(TAUT_PEERS "$ENV{TAUT_PEERS}" CACHE PATH "A prefix with other builds of the peers than the system's")

function(taut_find_peer name header)
  find_path(include_dir ${header} HINTS ${TAUT_PEERS}/include PATH_SUFFIXES libxml2 NO_CACHE REQUIRED)
  find_library(library ${name} HINTS ${TAUT_PEERS}/lib NO_CACHE REQUIRED)
  add_library(peer::${name} UNKNOWN IMPORTED)
  set_target_properties(peer::${name} PROPERTIES IMPORTED_LOCATION ${library})
  target_include_directories(peer::${name} INTERFACE ${include_dir})
  if(TAUT_PEERS)
    target_include_directories(peer::${name} INTERFACE ${TAUT_PEERS}/include)
  endif()
endfunction()

taut_find_peer(pugixml pugixml.hpp)
taut_find_peer(expat expat.h)
taut_find_peer(xml2 libxml/parser.h)
