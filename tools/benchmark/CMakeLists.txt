# Each file in suites/ becomes the program bench_<file>. tools/bench builds and runs them.

include(${PROJECT_SOURCE_DIR}/cmake/peers.cmake)
find_package(nlohmann_json REQUIRED)
find_path(TAUT_RAPIDXML_INCLUDE_DIR rapidxml/rapidxml.hpp REQUIRED)

add_library(taut_bench_common STATIC parsers.cpp system.cpp)
target_include_directories(taut_bench_common PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(taut_bench_common SYSTEM PRIVATE ${TAUT_RAPIDXML_INCLUDE_DIR})
target_link_libraries(taut_bench_common PUBLIC taut::xml peer::pugixml peer::expat peer::xml2)

add_executable(taut_bench_probe probe.cpp)
target_link_libraries(taut_bench_probe PRIVATE taut_bench_common)

add_library(taut_bench_suite STATIC main.cpp suite.cpp parse_tables.cpp)
target_link_libraries(taut_bench_suite PUBLIC taut_bench_common PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(taut_bench_suite PRIVATE
  TAUT_PROBE="$<TARGET_FILE:taut_bench_probe>"
  TAUT_COMPILER_NAME="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")

file(GLOB suites CONFIGURE_DEPENDS suites/*.cpp)
foreach(source IN LISTS suites)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE taut_bench_suite)
  add_dependencies(bench_${name} taut_bench_probe)
  if(name MATCHES "^command" AND TARGET taut_cli)
    add_dependencies(bench_${name} taut_cli)
    target_compile_definitions(bench_${name} PRIVATE TAUT_PROGRAM="$<TARGET_FILE:taut_cli>")
  endif()
endforeach()

if(TARGET bench_compile_time)
  get_target_property(pugixml_headers peer::pugixml INTERFACE_INCLUDE_DIRECTORIES)
  list(GET pugixml_headers 0 pugixml_headers)
  target_compile_definitions(bench_compile_time PRIVATE
    TAUT_COMPILER="${CMAKE_CXX_COMPILER}"
    TAUT_HEADERS="${PROJECT_SOURCE_DIR}/include"
    PUGIXML_HEADERS="${pugixml_headers}")
endif()
