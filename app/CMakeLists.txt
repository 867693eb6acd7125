caudal_sources(sources . cli)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(caudal_app STATIC ${sources})
target_link_libraries(caudal_app PUBLIC caudal_widgets)
target_precompile_headers(caudal_app PRIVATE
  <QApplication> <QCommandLineParser> <QDateTime> <QTimer> <chrono> <functional> <span> <nlohmann/json.hpp>)

add_executable(caudal main.cpp)
target_link_libraries(caudal PRIVATE caudal_app)
set_target_properties(caudal PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
