find_path(DOCTEST_INCLUDE_DIR doctest/doctest.h HINTS ${PROJECT_SOURCE_DIR}/.toolchain/include REQUIRED)
# A copy, since the rest of the toolchain's headers must not shadow the system's.
file(COPY ${DOCTEST_INCLUDE_DIR}/doctest DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/include)

# The host that the docs build is compiled from their own text.
set(hosts_page ${PROJECT_SOURCE_DIR}/docs/hosts.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${hosts_page})
file(READ ${hosts_page} hosts_text)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${hosts_text}")
file(CONFIGURE OUTPUT shell.cpp CONTENT "@CMAKE_MATCH_1@" @ONLY)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine-tests ${test_sources} ${CMAKE_CURRENT_BINARY_DIR}/shell.cpp)
target_link_libraries(engine-tests PRIVATE engine)
target_include_directories(engine-tests PRIVATE .)
target_include_directories(engine-tests SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_compile_definitions(engine-tests PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(engine-tests PRIVATE -O0)
add_test(NAME engine COMMAND engine-tests)
