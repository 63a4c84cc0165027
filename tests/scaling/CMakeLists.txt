# The tests count the parser's work, so they link a second build of it, which reports each basic block that it
# enters. The C library's loops over memory are wrapped to report their lengths. All else comes from the library.

file(GLOB counted_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*/*.cpp ${PROJECT_SOURCE_DIR}/gen/*.cpp)
list(FILTER counted_sources EXCLUDE REGEX "/(src/(edit|simd|write|xpath)/|gen/xpath)[^/]*$")
add_library(taut_counted OBJECT ${counted_sources})
target_link_libraries(taut_counted PRIVATE taut_internal_headers)
target_compile_options(taut_counted PRIVATE -O1 -fsanitize-coverage=trace-pc -U_FORTIFY_SOURCE)

taut_add_tests(scaling scaling_test.cpp shapes.cpp work.cpp $<TARGET_OBJECTS:taut_counted>)
set_source_files_properties(work.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all" SKIP_PRECOMPILE_HEADERS ON)
foreach(call IN ITEMS bcmp memchr memcmp memcpy memmove memset)
  target_link_options(test_scaling PRIVATE LINKER:--wrap=${call})
endforeach()

if(TARGET taut_cli)
  add_dependencies(test_scaling taut_cli)
  target_sources(test_scaling PRIVATE program_test.cpp ../cli/program.cpp)
  target_compile_definitions(test_scaling PRIVATE TAUT_PROGRAM="$<TARGET_FILE:taut_cli>"
                                                  TAUT_SANITIZERS="${TAUT_SANITIZE}")
endif()
