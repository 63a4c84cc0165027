cmake_minimum_required(VERSION 3.20)
project(taut VERSION 0.1.0 DESCRIPTION "A strict, fast XML 1.0 parser" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

file(GLOB_RECURSE taut_sources CONFIGURE_DEPENDS src/*.cpp gen/*.cpp)
list(FILTER taut_sources EXCLUDE REGEX "src/simd/kernel\\.cpp$")
add_library(taut_xml ${taut_sources})
add_library(taut::xml ALIAS taut_xml)
target_compile_features(taut_xml PUBLIC cxx_std_20)
target_include_directories(taut_xml PUBLIC include PRIVATE .)
