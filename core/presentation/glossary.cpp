#include "core/presentation/glossary.h"

#include <map>

#include "core/base/language.h"
#include "core/base/text.h"

namespace caudal {
namespace {

using Glossary = std::vector<std::pair<QString, QString>>;

/// A caption gets the first term that it holds, so the longer terms come first.
Glossary glossary() {
    return {
        {Text::tr("Sustained write"),
         Text::tr(
             "Sustained write is the speed that a drive keeps up during a long write, even after its cache is full.")},
        {Text::tr("Write amplification"),
         Text::tr("Write amplification is how much an SSD writes internally for each byte that it is asked to write.")},
        {Text::tr("Sequential read"), Text::tr("Sequential read is the speed of reading one large file from start to "
                                               "end, as when a video or a model loads.")},
        {Text::tr("Sequential write"),
         Text::tr("Sequential write is the speed of saving one large file, as in a copy or a backup.")},
        {Text::tr("Random read"), Text::tr("Random read is how many small, scattered reads the drive completes each "
                                           "second, as when programs start.")},
        {Text::tr("Random write"), Text::tr("Random write is how many small, scattered writes the drive completes each "
                                            "second, as when software is installed.")},
        {Text::tr("Latency"),
         Text::tr("Latency is how long the drive takes to answer one request, so lower is better.")},
        {"IOPS", Text::tr("IOPS is the number of reads or writes that the drive completes each second.")},
        {Text::tr("Queue depth"),
         Text::tr("Queue depth is the number of requests that the drive is given at the same time.")},
        {Text::tr("Block size"), Text::tr("Block size is the amount of data in each request.")},
        {Text::tr("Threads"), Text::tr("Threads send requests in parallel, each with a queue of its own.")},
        {Text::tr("Settings"), Text::tr("In SEQ1M Q8T1, SEQ means sequential and RND random; then come the block size, "
                                        "the queue depth (Q) and the threads (T).")},
        {Text::tr("Percentile"),
         Text::tr("A percentile is the time within which that share of the requests was answered.")},
        {Text::tr("Link ceiling"),
         Text::tr(
             "The link ceiling is the most data that the connection between the drive and the computer can carry.")},
        {Text::tr("Write cache"), Text::tr("The write cache is a fast area of an SSD that takes new data first; "
                                           "writing slows down once it is full.")},
        {"TBW", Text::tr("TBW (terabytes written) is the total amount of data that the manufacturer guarantees can be "
                         "written to the drive.")},
        {"DWPD", Text::tr("DWPD (drive writes per day) is how many times the whole drive may be written each day "
                          "throughout its warranty.")},
        {Text::tr("Checkpoint"),
         Text::tr("A checkpoint is a saved copy of a model's state, from which training can resume after a failure.")},
        {Text::tr("Epoch"), Text::tr("An epoch is one pass of training over the whole dataset.")},
        {Text::tr("GPU utilisation"),
         Text::tr("GPU utilisation is the share of the time that the GPU computes instead of waiting for data.")},
        {Text::tr("I/O pressure"),
         Text::tr(
             "I/O pressure is the share of the time in which at least one program is stopped, waiting for storage.")},
        {Text::tr("Bandwidth"),
         Text::tr("Bandwidth is the amount of data that a drive or a connection can move each second.")},
        {Text::tr("Bottleneck"),
         Text::tr(
             "The bottleneck is the slowest part of the path that the data takes, so it limits the overall speed.")},
        {Text::tr("Saturation point"),
         Text::tr(
             "The saturation point is where larger blocks or a deeper queue stop making the drive noticeably faster.")},
        {Text::tr("Rated peak"),
         Text::tr("A rated peak is the best-case speed that the manufacturer quotes, rather than a measurement.")},
        {Text::tr("Datasheet"),
         Text::tr("A datasheet is the manufacturer's list of a drive's specifications, with its best-case speeds.")},
        {Text::tr("Interface"),
         Text::tr(
             "The interface is the type of connection between the drive and the computer, such as SATA, PCIe or USB.")},
        {Text::tr("Power-loss protection"),
         Text::tr(
             "Power-loss protection lets a drive finish saving the data that it has accepted if the power fails.")},
        {Text::tr("Form factor"),
         Text::tr("The form factor is the drive's physical size and shape, such as M.2 or 2.5-inch.")},
        {Text::tr("Write limit"),
         Text::tr("The write limit is the most data that the test may write, which keeps wear on the drive low.")},
        {Text::tr("Engine"), Text::tr("The engine is the way that Caudal sends requests to the drive; io_uring needs "
                                      "less processor time than threads.")},
        {Text::tr("Pattern"), Text::tr("The pattern sets whether the test reads or writes, and whether it does so in "
                                       "order or at random positions.")},
        {Text::tr("GPU-hours"),
         Text::tr("GPU-hours are the number of GPUs multiplied by the hours for which you use them.")},
        {Text::tr("Workload"),
         Text::tr("The workload is the model being trained, which sets how much data each GPU needs every second.")},
        {Text::tr("Sample size"),
         Text::tr("The sample size is the size of one item of training data, such as an image.")},
        {Text::tr("Storage tier"), Text::tr("Storage tiers keep busy data on fast, expensive drives (hot) and rarely "
                                            "used data on slow, cheap ones (cold).")},
        {Text::tr("Dataset"),
         Text::tr("A dataset is the collection of files that a job reads, such as the images used to train a model.")},
        {Text::tr("Resolution (DPI)"), Text::tr("The resolution is the number of pixels in each printed inch, so it "
                                                "sets how large the picture is on paper.")},
        {Text::tr("Source"), Text::tr("The source tells you whether a figure was measured, imported, estimated or "
                                      "quoted by the manufacturer.")}};
}

}  // namespace

QString termHelp(const QString& caption) {
    thread_local std::map<Language, Glossary> known;
    Glossary& terms = known[currentLanguage()];
    if (terms.empty()) terms = glossary();
    for (const auto& [term, sentence] : terms) {
        if (caption.contains(term, Qt::CaseInsensitive)) return sentence;
    }
    return {};
}

}  // namespace caudal
