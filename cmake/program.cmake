# The program taut, from tools/cli/.

file(GLOB taut_cli_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/cli/*.cpp)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(taut_cli ${taut_cli_sources})
target_link_libraries(taut_cli PRIVATE taut_internal CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(taut_cli PRIVATE TAUT_VERSION="${PROJECT_VERSION}")
set_target_properties(taut_cli PROPERTIES OUTPUT_NAME taut)

# Loading the shared C++ runtime takes longer than checking a small file.
option(TAUT_STATIC_RUNTIME "Link the C++ runtime into the program, so that it starts sooner" ON)
if(TAUT_STATIC_RUNTIME AND NOT TAUT_SANITIZE AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(taut_cli PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:--as-needed)
endif()
