#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace caudal {

/// Plain text, wrapped to a width and cut with an ellipsis past a number of lines.
class TextBlock {
public:
    TextBlock() = default;
    TextBlock(const QString& text, const QFont& font, double width, int mostLines);

    QSizeF size() const { return size_; }
    bool cut() const { return cut_; }
    /// Centred vertically in `box`.
    void draw(QPainter& painter, const QRectF& box, const QColor& colour, Qt::Alignment side = Qt::AlignLeft) const;

private:
    QFont font_;
    QStringList lines_;
    bool cut_ = false;
    QSizeF size_{0, 0};
};

double textWidth(const QString& text, const QFont& font);

}  // namespace caudal
