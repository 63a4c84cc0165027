taut_add_tests(faults allocation_test.cpp)
taut_meter_heap(test_faults)

# The sanitizers make system calls of their own, and do not survive their failure.
if(TARGET taut_cli AND NOT TAUT_SANITIZE)
  target_sources(test_faults PRIVATE program_test.cpp)
  taut_test_program(test_faults)
endif()
