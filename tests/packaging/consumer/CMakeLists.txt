# A project that uses taut in the way that FROM names.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

if(FROM STREQUAL "package")
  find_package(taut 0.1 REQUIRED)
elseif(FROM STREQUAL "git")
  include(FetchContent)
  FetchContent_Declare(taut GIT_REPOSITORY ${LOCATION} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(taut)
elseif(FROM STREQUAL "subdirectory")
  add_subdirectory(${LOCATION} taut)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE taut::xml)
