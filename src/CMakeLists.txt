file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.hpp")
set(embed "${PROJECT_SOURCE_DIR}/cmake/embed_headers.cmake")
add_custom_command(
  OUTPUT embedded_headers.inc
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/include/tromino"
          "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/embedded_headers.inc" -P "${embed}"
  DEPENDS ${headers} "${embed}"
  VERBATIM)

# All of the program but main(), so that tests can link it.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(tromino_core OBJECT ${sources} embedded_headers.inc)
target_include_directories(tromino_core PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(tromino_core PUBLIC tromino::tromino)
target_compile_definitions(tromino_core PRIVATE TROMINO_VERSION="${PROJECT_VERSION}")
target_compile_options(tromino_core PUBLIC ${TROMINO_WARNINGS})

# A small run's time is mostly the pages of code that it maps, so what runs once is kept small.
file(GLOB run_once CONFIGURE_DEPENDS cli/*.cpp submit/*.cpp support/*.cpp)
list(FILTER run_once EXCLUDE REGEX "/printing.cpp$")
set_source_files_properties(${run_once} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)

add_executable(tromino_program main.cpp)
set_target_properties(tromino_program PROPERTIES
  OUTPUT_NAME tromino RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(tromino_program PRIVATE tromino_core)
if(TROMINO_STATIC)
  target_link_options(tromino_program PRIVATE ${TROMINO_STATIC_FLAGS})
endif()
