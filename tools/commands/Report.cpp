// slto report.

#include "tools/commands/Inputs.h"
#include "tools/commands/Invocation.h"
#include "tools/report/Page.h"

using namespace llvm;

namespace slto {

Error runReportCommand(Invocation &invocation) {
  static cl::opt<std::string> path(cl::Positional, cl::desc("RECORD | -- LINK COMMAND..."),
                                   invocation.own());
  static cl::opt<std::string> output("o", cl::init("report.html"), cl::value_desc("FILE"),
                                     cl::desc("The page to write (default: report.html)"),
                                     invocation.own());
  invocation.parse();
  Expected<Record> record = obtainRecord(path, invocation.rest());
  return record ? writeReport(output, *record) : record.takeError();
}

} // namespace slto
