# Read by find_package(taut). It defines the target taut::xml.
include("${CMAKE_CURRENT_LIST_DIR}/tautTargets.cmake")
