# Each folder becomes one test program, test_<folder>, unless it has a CMakeLists.txt of its own.

file(GLOB sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*.cpp */CMakeLists.txt)
list(TRANSFORM taut_test_helpers REPLACE ".*/" support/ OUTPUT_VARIABLE helpers)
list(REMOVE_ITEM sources ${helpers})
list(TRANSFORM sources REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
if(NOT TARGET taut_cli)
  list(REMOVE_ITEM folders cli)
endif()

foreach(folder IN LISTS folders)
  taut_is_tested(${folder} is_tested)
  if(NOT is_tested)
    continue()
  elseif(${folder}/CMakeLists.txt IN_LIST sources)
    add_subdirectory(${folder})
  else()
    set(folder_sources ${sources})
    list(FILTER folder_sources INCLUDE REGEX "^${folder}/")
    taut_add_tests(${folder} ${folder_sources})
  endif()
endforeach()

if(TARGET test_cli)
  add_dependencies(test_cli taut_cli)
  target_compile_definitions(test_cli PRIVATE TAUT_PROGRAM="$<TARGET_FILE:taut_cli>"
                                              TAUT_SANITIZERS="${TAUT_SANITIZE}")
endif()
