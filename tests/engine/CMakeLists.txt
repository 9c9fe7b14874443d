find_path(DOCTEST_INCLUDE_DIR doctest/doctest.h HINTS ${PROJECT_SOURCE_DIR}/.toolchain/include REQUIRED)
# A copy, since the rest of the toolchain's headers must not shadow the system's.
file(COPY ${DOCTEST_INCLUDE_DIR}/doctest DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/include)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine-tests ${test_sources})
target_link_libraries(engine-tests PRIVATE engine)
target_include_directories(engine-tests PRIVATE .)
target_include_directories(engine-tests SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_compile_definitions(engine-tests PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(engine-tests PRIVATE -O0)
add_test(NAME engine COMMAND engine-tests)
