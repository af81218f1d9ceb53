# `cmake --build build --target bench`. Rivals and submissions are built as a judge builds them.
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(contenders "")

foreach(rival classic full buffered luogu_p1228 luogu_p1911 scanf_loop nothing)
  add_executable(${rival} EXCLUDE_FROM_ALL rivals/${rival}.cpp)
  list(APPEND contenders ${rival})
endforeach()
if(TROMINO_STATIC)
  target_link_options(nothing PRIVATE ${TROMINO_STATIC_FLAGS})
endif()

foreach(format classic full luogu-p1228 luogu-p1911)
  add_custom_command(OUTPUT submit-${format}.cpp DEPENDS tromino_program
                     COMMAND tromino_program submission --format ${format} > submit-${format}.cpp)
  add_executable(submit-${format} EXCLUDE_FROM_ALL submit-${format}.cpp)
  list(APPEND contenders submit-${format})
endforeach()

add_executable(tromino_bench EXCLUDE_FROM_ALL bench.cpp)
target_link_libraries(tromino_bench PRIVATE tromino_core)
add_dependencies(tromino_bench tromino_program ${contenders})
add_custom_target(bench COMMAND tromino_bench "$<TARGET_FILE:tromino_program>" USES_TERMINAL VERBATIM)
