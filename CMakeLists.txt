cmake_minimum_required(VERSION 4.4)
project(tromino VERSION 1.3.0 LANGUAGES CXX
        DESCRIPTION "Covers a chessboard that lacks one cell with L-shaped trominoes")

include(GNUInstallDirs)
add_library(tromino INTERFACE)
add_library(tromino::tromino ALIAS tromino)
target_compile_features(tromino INTERFACE cxx_std_23)
target_include_directories(tromino INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

# Inside another project, the library is all that there is.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

option(BUILD_TESTING "Build the tests" ON)
option(TROMINO_STRICT "Treat warnings as errors" OFF)
option(TROMINO_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(TROMINO_FUZZ "Build the libFuzzer targets, with sanitizers (needs Clang)" OFF)

include(cmake/flags.cmake)
add_subdirectory(src)
include(cmake/install.cmake)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
