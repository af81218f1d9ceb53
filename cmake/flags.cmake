# How the program and its tests are compiled. None of this reaches users of the library.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# The MinGW cross-compiler that CI can install is one release behind.
if(MINGW)
  set(least_gcc 15)
else()
  set(least_gcc 16)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS least_gcc)
  message(FATAL_ERROR "tromino needs GCC ${least_gcc} or later, but this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(TROMINO_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
    -Wold-style-cast -Wcast-qual -Wnon-virtual-dtor -Wimplicit-fallthrough)
if(TROMINO_STRICT)
  list(APPEND TROMINO_WARNINGS -Werror)
endif()

if(TROMINO_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(TROMINO_SANITIZE OR TROMINO_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
else()
  # Loading the shared C++ runtime takes twice as long as solving the judge's largest board.
  include(CheckCXXSourceCompiles)
  set(TROMINO_STATIC_FLAGS -static -Wl,--gc-sections)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Before glibc 2.34, a static program's threads work only with all of their library.
    list(APPEND TROMINO_STATIC_FLAGS -Wl,-z,noseparate-code
         -Wl,--whole-archive,-lpthread,--no-whole-archive)
    # GCC's start-up code would register every function for exceptions, which takes a tenth of a small
    # board's time. It skips that once these weak names are gone, and a throw then uses the index.
    list(APPEND TROMINO_STATIC_FLAGS -Wl,--eh-frame-hdr
         -Wl,--wrap=__register_frame_info,--wrap=__deregister_frame_info)
  endif()
  set(CMAKE_REQUIRED_LINK_OPTIONS ${TROMINO_STATIC_FLAGS})
  check_cxx_source_compiles("#include <string>
    int main(int n, char**) { return std::to_string(n).empty(); }" TROMINO_STATIC)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
endif()
