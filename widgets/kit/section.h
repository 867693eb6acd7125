#pragma once

#include <functional>

#include "widgets/kit/controls.h"

namespace caudal {

/// A part of a page that only shows things, and is made anew when they change, while the fields around it stay.
class Section : public QWidget {
public:
    Section() { setLayout(makeColumn()); }

    /// The focus, ticks and open folds carry over to the new controls of the same names. An empty section hides.
    void renew(const std::function<void(QVBoxLayout&)>& fill);
    /// Drops the contents, so that nothing carries over.
    void clear();

private:
    QWidget* contents_ = nullptr;
};

}  // namespace caudal
