cmake_minimum_required(VERSION 3.21)
project(taut VERSION 0.1.0 DESCRIPTION "A strict, fast XML 1.0 parser" LANGUAGES CXX)

option(TAUT_BUILD_PROGRAM "Build the taut program (needs CLI11 and nlohmann-json)" ${PROJECT_IS_TOP_LEVEL})
option(TAUT_INSTALL "Add the rules for installing" ${PROJECT_IS_TOP_LEVEL})
option(TAUT_WERROR "Treat compiler warnings as errors" OFF)
set(TAUT_SANITIZE "" CACHE STRING "Sanitizers to build with, as given to -fsanitize=")

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_SHARED_LIBS "Build a shared library" OFF)
  option(BUILD_TESTING "Build the tests (needs Catch2, Expat, libxml2 and pugixml)" ON)
  option(TAUT_BUILD_BENCHMARK "Build the benchmark (tools/bench turns this on)" OFF)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

include(cmake/compiler.cmake)
include(cmake/library.cmake)

if(TAUT_BUILD_PROGRAM)
  include(cmake/program.cmake)
endif()

if(TAUT_INSTALL)
  include(cmake/install.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL AND (BUILD_TESTING OR TAUT_BUILD_BENCHMARK))
  include(cmake/peers.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL AND TAUT_BUILD_BENCHMARK)
  add_subdirectory(tools/benchmark)
endif()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  include(cmake/testing.cmake)
  add_subdirectory(tests)
  add_subdirectory(conformance)
endif()
