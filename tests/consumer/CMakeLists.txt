# A user of the library. It fetches it from TROMINO_REPOSITORY if that is set, or else finds it.
cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES CXX)

if(TROMINO_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(tromino GIT_REPOSITORY "${TROMINO_REPOSITORY}" GIT_TAG "${TROMINO_COMMIT}")
  FetchContent_MakeAvailable(tromino)
else()
  find_package(tromino 1.0 REQUIRED)
endif()

get_target_property(flags tromino::tromino INTERFACE_COMPILE_OPTIONS)
if(flags OR CMAKE_BUILD_TYPE OR TARGET tromino_tests OR TARGET tromino_program)
  message(FATAL_ERROR "tromino brought more than its headers")
endif()

add_executable(consumer main.cpp second.cpp)
target_link_libraries(consumer PRIVATE tromino::tromino)
