#include "widgets/features/test/custom_fields.h"

#include "core/base/format.h"
#include "core/base/language.h"
#include "core/base/parse.h"
#include "core/base/text.h"
#include "core/presentation/test_words.h"
#include "widgets/kit/typed_values.h"

namespace caudal {

CustomFields::CustomFields(const TestRequest& request, const CustomOptions& options)
    : pattern_(makeChoice("pattern")),
      engine_(makeChoice("engine")),
      block_(makeField(formatBlock(options.workload.block), "block")),
      depth_(makeField(QString::number(options.workload.depth), "depth")),
      threads_(makeField(QString::number(options.workload.threads), "threads")),
      duration_(makeField(formatSeconds(options.duration), "duration")),
      size_(makeField(request.size ? formatExactSize(*request.size) : QString(), "size")),
      readShare_(makeField(formatNumber(options.workload.mixReadShare * 100), "readShare")) {
    for (const auto& [pattern, code] : Codes<Pattern>::all) pattern_->addItem(patternName(pattern), code);
    pattern_->setCurrentIndex(pattern_->findData(codeOf(options.workload.pattern)));
    pattern_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    engine_->addItem("io_uring", codeOf(Backend::IoUring));
    engine_->addItem(Text::tr("Threads"), codeOf(Backend::Threads));
    engine_->setCurrentIndex(engine_->findData(codeOf(request.backend)));
    size_->setPlaceholderText(Text::tr("automatic"));
    readShare_->setEnabled(options.workload.mixed());

    column()->addLayout(makeFieldGrid({{Text::tr("Pattern"), pattern_},
                                       {Text::tr("Block size"), block_},
                                       {Text::tr("Queue depth"), depth_},
                                       {Text::tr("Threads"), threads_},
                                       {Text::tr("Reads in the mix (%)"), readShare_},
                                       {Text::tr("Duration"), duration_},
                                       {Text::tr("File size"), size_},
                                       {Text::tr("Engine"), engine_}},
                                      4));

    watchFields();
}

void CustomFields::applyTo(TestRequest& request) const {
    CustomOptions options;
    options.workload.pattern = chosen<Pattern>(*pattern_);
    readShare_->setEnabled(options.workload.mixed());
    request.backend = chosen<Backend>(*engine_);
    options.workload.block = needed(*block_, typedSize(*block_));
    options.workload.depth = typedCount(*depth_);
    options.workload.threads = typedCount(*threads_);
    options.workload.mixReadShare =
        options.workload.mixed() ? parsePercent(readShare_->text(), numberFormat()) : Workload().mixReadShare;
    options.duration = needed(*duration_, typedDuration(*duration_, "s"));
    request.options = options;
    request.size = typedSize(*size_);
}

}  // namespace caudal
