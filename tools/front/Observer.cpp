#include "tools/front/Observer.h"

#include "tools/report/Page.h"

#include "llvm/Support/Process.h"

using namespace llvm;

namespace slto {

void observeLink(Settings &settings) {
  std::vector<std::string> recordFiles{settings.options.recordFile,
                                       sys::Process::GetEnv(recordVariable).value_or("")};
  std::erase(recordFiles, "");
  settings.wantsOutcomes = !recordFiles.empty();
  if (recordFiles.empty() && settings.options.reportFile.empty())
    return;
  settings.observer = [recordFiles,
                       reportFile = settings.options.reportFile](const Record &record) {
    for (const std::string &path : recordFiles)
      if (Error error = writeRecord(path, record))
        return error;
    return reportFile.empty() ? Error(Error::success()) : writeReport(reportFile, record);
  };
}

} // namespace slto
