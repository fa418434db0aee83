#include "lto/run/Messages.h"

#include "lto/base/OutputFile.h"
#include "lto/compile/PassRunner.h"

using namespace llvm;

namespace slto {
namespace {

Error writeRemarks(const Workshop &shop, ArrayRef<JobResult> results) {
  const Settings &settings = shop.settings;
  if (settings.remarksFile.empty())
    return Error::success();
  const auto write = [&](const Twine &path, ArrayRef<JobResult> jobs) {
    std::string unreadable;
    Error error = writeFile(path.str(), [&](raw_ostream &out) {
      for (const JobResult &job : jobs) {
        if (!job.remarks)
          continue;
        if (Expected<memmgr::Store::Bytes> remarks = shop.store.get(*job.remarks))
          out << (*remarks)->getBuffer();
        else
          unreadable = toString(remarks.takeError());
      }
    });
    return error || unreadable.empty() ? std::move(error) : createStringError(unreadable);
  };
  // YAML documents can follow each other in a file, but bitstreams cannot.
  if (settings.config.RemarksFormat != "bitstream")
    return write(settings.remarksFile, results);
  for (const auto [job, result] : enumerate(results))
    if (Error error =
            write(job == 0 ? Twine(settings.remarksFile) : settings.remarksFile + "." + Twine(job),
                  result))
      return error;
  return Error::success();
}

void showDiagnostics(const Workshop &shop, ArrayRef<JobResult> results) {
  for (const auto [job, result] : zip_equal(shop.plan.jobs, results))
    for (const Diagnostic &diagnostic : result.diagnostics)
      shop.settings.config.DiagHandler(DiagnosticInfoGeneric(
          (diagnostic.isFromAsm ? homeFiles(shop.analyses.program, job) + " " : "") +
              diagnostic.text,
          diagnostic.severity));
}

/// LLVM itself prints what it has against -mcpu and -mattr, whenever it sets up a target.
Error checkTarget(const Program &program, const lto::Config &config) {
  if (config.CPU.empty() && config.MAttrs.empty())
    return Error::success();
  LLVMContext context;
  Module module("", context);
  module.setTargetTriple(Triple(program.units.front().annotation.triple));
  return createTargetMachine(module, config).takeError();
}

} // namespace

Error relayMessages(const Workshop &shop, ArrayRef<JobResult> results) {
  if (none_of(results, [](const JobResult &result) { return result.wasCompiled; }))
    if (Error error = checkTarget(shop.analyses.program, shop.settings.config))
      return error;
  showDiagnostics(shop, results);
  return writeRemarks(shop, results);
}

} // namespace slto
