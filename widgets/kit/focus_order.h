#pragma once

#include <QWidget>

namespace caudal {

/// Makes Tab follow the layout, whatever order the widgets were made in.
void chainFocus(QWidget& container);

}  // namespace caudal
