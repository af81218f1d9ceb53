# Runs PROGRAM in FORMAT on SAMPLE.in, and compares its bytes with SAMPLE.out.
execute_process(COMMAND "${PROGRAM}" --format "${FORMAT}" INPUT_FILE "${SAMPLE}.in"
                OUTPUT_FILE "${ACTUAL}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${CMAKE_COMMAND}" -E compare_files "${ACTUAL}" "${SAMPLE}.out"
                RESULT_VARIABLE differs)
if(differs)
  message(FATAL_ERROR "${ACTUAL} differs from ${SAMPLE}.out")
endif()
