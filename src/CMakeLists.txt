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
add_library(tromino_core STATIC ${sources} embedded_headers.inc)
target_include_directories(tromino_core PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(tromino_core PUBLIC tromino::tromino)
target_compile_definitions(tromino_core PRIVATE TROMINO_VERSION="${PROJECT_VERSION}")
target_compile_options(tromino_core PUBLIC ${TROMINO_WARNINGS})

add_executable(tromino_program main.cpp)
set_target_properties(tromino_program PROPERTIES
  OUTPUT_NAME tromino RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(tromino_program PRIVATE tromino_core)
if(TROMINO_STATIC)
  target_link_options(tromino_program PRIVATE -static -Wl,--gc-sections)
endif()
