# The system calls that saving makes are wrapped, so that a test can fail any one of them.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
taut_add_tests(write ${sources})
foreach(call IN ITEMS write fchmod fsync close rename)
  target_link_options(test_write PRIVATE LINKER:--wrap=${call})
endforeach()
