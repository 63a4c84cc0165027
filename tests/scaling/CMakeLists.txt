# The tests count work, so they link a second build of the library, which reports each basic block that it enters.
# The C library's loops over memory are wrapped to report their lengths. Only the kernel is not counted.

set(counting -O1 -fsanitize-coverage=trace-pc -U_FORTIFY_SOURCE)
add_library(taut_counted OBJECT ${taut_sources})
target_link_libraries(taut_counted PRIVATE taut_internal_headers)
target_compile_options(taut_counted PRIVATE ${counting})
set_source_files_properties(work.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all" SKIP_PRECOMPILE_HEADERS ON)

function(count_work target)
  target_sources(${target} PRIVATE work.cpp $<TARGET_OBJECTS:taut_counted>)
  # The last is Pulse::check().
  foreach(call IN ITEMS bcmp memchr memcmp memcpy memmove memset _ZN4taut6detail5Pulse5checkEv)
    target_link_options(${target} PRIVATE LINKER:--wrap=${call})
  endforeach()
  taut_meter_heap(${target})
endfunction()

taut_add_tests(scaling cost.cpp edit_test.cpp hashing_test.cpp parse_test.cpp polling_test.cpp routes.cpp
               shapes.cpp write_test.cpp xpath_test.cpp ONLY "~[large]~[.]")
count_work(test_scaling)
if(NOT TAUT_SANITIZE)
  add_test(NAME scaling_large COMMAND test_scaling [large])
endif()

# The program is counted too. Sanitizers would only slow its two thousand runs, and cannot run under a cap.
if(TARGET taut_cli AND NOT TAUT_SANITIZE)
  add_executable(taut_counted_cli ${taut_cli_sources} report.cpp)
  set_source_files_properties(${taut_cli_sources} PROPERTIES COMPILE_OPTIONS "${counting}")
  target_link_libraries(taut_counted_cli PRIVATE taut_internal CLI11::CLI11 nlohmann_json::nlohmann_json)
  target_compile_definitions(taut_counted_cli PRIVATE TAUT_VERSION="${PROJECT_VERSION}")
  count_work(taut_counted_cli)

  target_sources(test_scaling PRIVATE program_test.cpp)
  taut_test_program(test_scaling)
  add_dependencies(test_scaling taut_counted_cli)
  target_compile_definitions(test_scaling PRIVATE TAUT_COUNTED_PROGRAM="$<TARGET_FILE:taut_counted_cli>")
endif()
