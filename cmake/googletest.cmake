# The installed GoogleTest, or else a pinned download. With neither, the program still builds.
set(TROMINO_GTEST_URL https://github.com/google/googletest/archive/refs/tags/v1.18.0.tar.gz
    CACHE STRING "Where GoogleTest is downloaded from")
set(TROMINO_GTEST_SHA256 6e3191c1455468b3fc35a417fb565c1c5071aee1b7e7f85e30cf48a98d37d8b5
    CACHE STRING "The download's checksum")

find_package(GTest CONFIG QUIET)
if(TARGET GTest::gmock_main)
  return()
endif()

set(archive "${CMAKE_CURRENT_BINARY_DIR}/googletest.tar.gz")
if(NOT EXISTS "${archive}")
  file(DOWNLOAD "${TROMINO_GTEST_URL}" "${archive}.part" STATUS status TIMEOUT 60 TLS_VERIFY ON)
  if(NOT status MATCHES "^0;")
    return()
  endif()
  file(RENAME "${archive}.part" "${archive}")
endif()

include(FetchContent)
set(INSTALL_GTEST OFF CACHE BOOL "" FORCE)
FetchContent_Declare(googletest URL "${archive}" URL_HASH SHA256=${TROMINO_GTEST_SHA256})
FetchContent_MakeAvailable(googletest)
