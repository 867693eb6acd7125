#pragma once

#include <QCoreApplication>

namespace caudal {

/// The one translation context: a sentence used by both the window and the command line is translated once.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

}  // namespace caudal
