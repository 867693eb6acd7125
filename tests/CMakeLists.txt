find_package(Qt6 REQUIRED COMPONENTS Test)

caudal_sources(sources support)
add_library(caudal_test_support STATIC ${sources})
target_link_libraries(caudal_test_support PUBLIC caudal_core Qt6::Test Qt6::Widgets)
target_compile_definitions(caudal_test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}" LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
target_precompile_headers(caudal_test_support PRIVATE
  <QTest> <QSignalSpy> <QTemporaryDir> <QApplication> <chrono> <functional> <span> <nlohmann/json.hpp>)

# Stands in for NVIDIA's library, under its name.
add_library(nvidia-ml SHARED stand_ins/nvml.cpp)
set_target_properties(nvidia-ml PROPERTIES SOVERSION 1 AUTOMOC OFF LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/stand-ins)
add_dependencies(caudal_test_support nvidia-ml)

add_custom_target(threaded-tests)
set(threaded engine_test file_test job_test library_test load_test monitor_test)

file(GLOB tests CONFIGURE_DEPENDS core/*_test.cpp widgets/*_test.cpp app/*_test.cpp)
foreach(source ${tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE caudal_test_support)
  target_precompile_headers(${name} REUSE_FROM caudal_test_support)
  if(NOT source MATCHES "/tests/core/")
    target_link_libraries(${name} PRIVATE caudal_app)
    add_dependencies(${name} caudal)
  endif()
  add_test(NAME ${name} COMMAND ${name})
  # Only one Caudal at a time may test a real drive.
  set_tests_properties(${name} PROPERTIES RESOURCE_LOCK drive
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=;LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt")
  if(name IN_LIST threaded)
    set_tests_properties(${name} PROPERTIES LABELS threaded)
    add_dependencies(threaded-tests ${name})
  endif()
endforeach()

# Built with the tests so that they keep compiling, and never run by them.
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*_benchmark.cpp)
foreach(source ${benchmarks})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE caudal_app caudal_test_support)
  target_precompile_headers(${name} REUSE_FROM caudal_test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
endforeach()

# Built as a plain object otherwise, so that it cannot rot.
add_library(fuzz_entry OBJECT fuzz/import_fuzzer.cpp)
target_link_libraries(fuzz_entry PUBLIC caudal_core)
if(CAUDAL_FUZZ)
  add_executable(import_fuzzer)
  target_link_libraries(import_fuzzer PRIVATE fuzz_entry)
  target_link_options(import_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
