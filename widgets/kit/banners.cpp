#include "widgets/kit/banners.h"

#include "core/profiles/profile.h"
#include "widgets/kit/screen_reader.h"

namespace caudal {
namespace {

struct StatusLook {
    QByteArray name;  ///< The end of its rules in the style sheet.
    QString icon;
    QColor colour;
    QString word;
};

StatusLook lookOf(Finding::Weight weight) {
    switch (weight) {
    case Finding::Weight::Problem: return {"problem", "problem", colours().problem, Text::tr("Problem")};
    case Finding::Weight::Caution: return {"caution", "caution", colours().caution, Text::tr("Warning")};
    case Finding::Weight::Good: return {"good", "good", colours().good, Text::tr("Good")};
    case Finding::Weight::Note: break;
    }
    return {"note", "info", colours().accentText, Text::tr("Note")};
}

QHBoxLayout* makeFindingRow(const Finding& finding, bool headline, const StartTest& start) {
    QVBoxLayout* words = makeColumn(headline ? 3 : 1);
    words->addWidget(makeLabel(finding.title, headline ? Type::Headline : Type::Strong));
    if (!finding.text.isEmpty())
        words->addWidget(headline ? makeLabel(finding.text) : makeLabel(finding.text, Type::Small, "muted"));
    QHBoxLayout* row = makeRow();
    QWidget* icon = makeStatusIcon(finding.weight, headline ? 2.3 : 1.3);
    row->addWidget(icon, 0, headline ? Qt::AlignVCenter : Qt::AlignTop);
    row->addLayout(words, 1);
    if (const Profile* advised = findProfile(finding.suggestedTest); advised != nullptr && start) {
        row->addWidget(
            makeButton(
                Text::tr("Run “%1”").arg(advised->words().name), qPrintable("advice:" + finding.suggestedTest), icon,
                [start, advised] { start(advised->code); }, headline ? nullptr : "quiet"),
            0, Qt::AlignVCenter);
    }
    return row;
}

}  // namespace

QWidget* makeStatusIcon(Finding::Weight weight, double size) {
    const StatusLook look = lookOf(weight);
    QWidget* icon = makeIcon(look.icon, look.colour, size);
    icon->setAccessibleName(look.word);
    return icon;
}

QWidget* makePill(const QString& text, Finding::Weight weight) {
    QLabel* pill = makeTag(text, Type::Tiny, QByteArray("pill-" + lookOf(weight).name).constData());
    QFont font = pill->font();
    font.setWeight(QFont::DemiBold);
    pill->setFont(font);
    pill->setMinimumHeight(em(1.4));
    pill->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return pill;
}

QWidget* makeBanner(const Finding& finding, const std::vector<Finding>& notes, const StartTest& start,
                    const QString& name) {
    auto* banner = new Card(QByteArray("banner-" + lookOf(finding.weight).name).constData());
    banner->setObjectName("banner");
    announce(*banner, {lookOf(finding.weight).word, finding.title, finding.text});
    QHBoxLayout* top = makeFindingRow(finding, true, start);
    banner->column()->addLayout(top);
    if (notes.empty()) return banner;

    QVBoxLayout* list = makeColumn(spacing::near);
    list->addWidget(makeRule());
    for (const Finding& note : notes) list->addLayout(makeFindingRow(note, false, start));
    auto* folded = new QWidget;
    folded->setLayout(list);
    banner->column()->addWidget(folded);
    top->addWidget(
        makeFoldButton(name.isEmpty() ? Text::tr("%n more note(s)", nullptr, static_cast<int>(notes.size())) : name,
                       "notes", folded),
        0, Qt::AlignVCenter);
    return banner;
}

QWidget* makeBanner(const Finding& finding, QPushButton* button) {
    QWidget* banner = makeBanner(finding);
    qobject_cast<QBoxLayout*>(banner->layout()->itemAt(0)->layout())->addWidget(button, 0, Qt::AlignVCenter);
    return banner;
}

QWidget* makePrompt(const QString& text, QPushButton* button) {
    QHBoxLayout* row = makeRow();
    row->addWidget(makeLabel(text), 1);
    row->addWidget(button);
    auto* banner = new Card("banner-note");
    banner->column()->setContentsMargins(spacing::inCard, spacing::near, spacing::near, spacing::near);
    banner->column()->addLayout(row);
    return banner;
}

QWidget* makeInvitation(const QString& icon, const QString& title, const QString& text, QPushButton* button) {
    QVBoxLayout* words = makeColumn(2);
    words->addWidget(makeLabel(title, Type::Heading));
    words->addWidget(makeLabel(text));
    QHBoxLayout* row = makeRow();
    row->addWidget(makeIcon(icon, colours().accentText, 2.4));
    row->addLayout(words, 1);
    row->addWidget(button);
    auto* banner = new Card("banner-note");
    banner->column()->addLayout(row);
    return banner;
}

Card* makeFindingsCard(const QString& title, const std::vector<Finding>& findings) {
    auto* card = new Card;
    card->addTitle(title);
    for (const Finding& finding : findings) card->column()->addLayout(makeFindingRow(finding, false, {}));
    return card;
}

Card* makeEmptyState(const QString& icon, const QString& title, const QString& text, QWidget* action) {
    auto* card = new Card;
    card->column()->setContentsMargins(em(5), em(2), em(5), em(2));
    card->column()->addStretch(2);
    card->column()->addWidget(makeIcon(icon, colours().accentText, 5), 0, Qt::AlignHCenter);
    for (QLabel* label : {makeLabel(title, Type::Headline), makeLabel(text, Type::Body, "muted")}) {
        label->setAlignment(Qt::AlignHCenter);
        card->column()->addWidget(label);
    }
    card->column()->addSpacing(spacing::near);
    card->column()->addWidget(action, 0, Qt::AlignHCenter);
    card->column()->addStretch(3);
    return card;
}

QPushButton* makeFoldButton(const QString& text, const char* name, QWidget* contents) {
    QPushButton* button = makeButton(text, name, "quiet");
    button->setCheckable(true);
    button->setProperty("carriesOver", true);
    contents->hide();
    QObject::connect(button, &QPushButton::toggled, contents, &QWidget::setVisible);
    return button;
}

}  // namespace caudal
