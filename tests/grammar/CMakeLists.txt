# gen/ is what grammar/ gives, and tools/regenerate explains its failures. CI runs example.py apart, since it
# builds the library again.

add_test(NAME grammar_gen_is_current COMMAND ${PROJECT_SOURCE_DIR}/tools/regenerate --check)
add_test(NAME grammar_regenerate COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/regenerate_test.py)
if(NOT TAUT_REQUIRE_INPUTS)
  # The status that says that the pinned generators are not installed.
  set_tests_properties(grammar_gen_is_current PROPERTIES SKIP_RETURN_CODE 3)
endif()
