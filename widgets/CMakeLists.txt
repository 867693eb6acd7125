add_library(caudal_widgets STATIC)
file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} features/*)
caudal_sources(caudal_widgets kit charts state export pickers ${features})
target_link_libraries(caudal_widgets PUBLIC caudal_core Qt6::Widgets PRIVATE Qt6::Svg Qt6::PrintSupport qcustomplot)
target_precompile_headers(caudal_widgets PRIVATE
  <QApplication> <QBoxLayout> <QComboBox> <QDateTime> <QDialog> <QLabel> <QLineEdit> <QPainter> <QPushButton>
  <QScrollArea> <QTableView> <QTimer> <algorithm> <chrono> <deque> <functional> <span>)

file(GLOB_RECURSE icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/take_home/* ${PROJECT_SOURCE_DIR}/resources/odt/*)
qt_add_resources(caudal_widgets look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ../resources/style.qss ${icons} ${templates})
qt_add_resources(caudal_widgets licence PREFIX / BASE .. FILES ../LICENSE)
