#include "annotate/Scan.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Support/SourceMgr.h"

#include <gtest/gtest.h>

#include <set>

using namespace llvm;
using namespace slto::annotate;

namespace {

ModuleAnnotation annotate(const std::string &text) {
  LLVMContext context;
  SMDiagnostic problem;
  const std::unique_ptr<Module> module = parseAssemblyString(text, problem, context);
  if (!module)
    report_fatal_error(problem.getMessage());
  SmallString<0> bitcode;
  raw_svector_ostream out(bitcode);
  WriteBitcodeToFile(*module, out);
  const BitcodeModule written = cantFail(getBitcodeModuleList({bitcode, "test"})).front();
  return cantFail(scan(written, [](const Global &) { return true; }));
}

/// The hash of a function with this body and a pointer %p.
auto hashOf(const std::string &body, const std::string &types = "") {
  const ModuleAnnotation module =
      annotate(types + "define void @f(ptr %p) {" + body + " ret void }");
  return module.globals.front().content.value().hash;
}

bool bindsFile(const std::string &assembly) {
  return annotate("@level = internal global i32 0 define void @f() { call void asm sideeffect \"" +
                  assembly + "\", \"\"() ret void }")
      .assembly.bindsFile;
}

TEST(Annotate, TellsReadsWritesAndEscapesApart) {
  const ModuleAnnotation module = annotate(R"(
    @read = global [4 x i32] zeroinitializer
    @written = global ptr null
    @stored = global i32 0
    @watched = global i32 0
    define void @f(i64 %i) {
      %element = getelementptr i32, ptr @read, i64 %i
      load i32, ptr %element
      store ptr @stored, ptr @written
      load volatile i32, ptr @watched
      ret void
    })");
  std::string found;
  for (const Reference &reference : module.globals.front().references)
    found += module.globals[reference.target].name + ":" + (reference.read ? "r" : "") +
             (reference.written ? "w" : "") + (reference.escapes ? "e" : "") + " ";
  EXPECT_EQ(found, "read:r stored:e written:w watched:e ");
}

TEST(Annotate, GivesCallsTheirLoopDepthAndArguments) {
  const ModuleAnnotation module = annotate(R"(
    define void @f(i32 %n) {
      call void @g(i32 7)
      br label %loop
    loop:
      call void @g(i32 %n)
      br label %loop
    }
    declare void @g(i32))");
  const std::vector<CallSite> &calls = module.globals.front().calls;
  ASSERT_EQ(calls.size(), 2U);
  using Known = slto::annotate::Argument;
  EXPECT_EQ(calls[0].loopDepth, 0);
  EXPECT_EQ(calls[0].arguments, (std::vector<Known>{{0, Known::Number, 7}}));
  EXPECT_EQ(calls[1].loopDepth, 1);
  EXPECT_EQ(calls[1].arguments, (std::vector<Known>{{0, Known::Parameter, 0}}));
}

TEST(Annotate, FindsWhereBodiesLie) {
  const ModuleAnnotation module =
      annotate("define void @f() { ret void } define void @g() { call void @f() ret void }");
  const Global &first = module.globals[0], &second = module.globals[1];
  EXPECT_GT(first.bodyBytes, 0U);
  EXPECT_GE(second.bodyOffset, first.bodyOffset + first.bodyBytes);
}

TEST(ContentHash, SeesEveryDifferenceInMeaning) {
  const std::string bodies[] = {
      "load i32, ptr %p",
      "load i32, ptr %p, align 1",
      "load float, ptr %p",
      "load volatile i32, ptr %p",
      "load atomic i32, ptr %p acquire, align 4",
      "load atomic i32, ptr %p seq_cst, align 4",
      "load i32, ptr %p, !range !{i32 0, i32 2}",
      "add i32 1, 2",
      "add nsw i32 1, 2",
      "add i32 1, 3",
      "fadd double 0.0, 0.0",
      "fadd double 0.0, -0.0",
      "fadd nnan double 0.0, 0.0",
      "icmp ult ptr %p, null",
      "icmp slt ptr %p, null",
      "getelementptr i32, ptr %p, i64 1",
      "getelementptr i64, ptr %p, i64 1",
      "atomicrmw add ptr %p, i32 1 monotonic",
      "atomicrmw sub ptr %p, i32 1 monotonic",
      "call void %p(i8 signext 1)",
      "call void %p(i8 zeroext 1)",
      "call fastcc void %p(i8 zeroext 1)",
      "call void %p(ptr byval(i32) align 4 %p)",
      "call void %p(ptr byval(i32) align 16 %p)",
      "call void %p(ptr byval([4 x i32]) align 16 %p)",
      "switch i32 0, label %a [i32 1, label %a] a:",
      "switch i32 0, label %a [i32 2, label %a] a:",
  };
  std::set<std::array<uint64_t, 2>> seen;
  for (const std::string &body : bodies)
    EXPECT_TRUE(seen.insert(hashOf(body)).second) << body;
}

TEST(ContentHash, IgnoresTheNamesOfTypes) {
  EXPECT_EQ(hashOf("getelementptr %A, ptr %p, i64 3", "%A = type { ptr, i64 } "),
            hashOf("getelementptr %B, ptr %p, i64 3", "%B = type { double, double } "));
}

TEST(Assembly, BindsOnlyWhatDependsOnItsObject) {
  for (const char *text : {"pause", "1: jmp 1b", "loop${:uid}: jmp loop${:uid}", ".byte 0x90"})
    EXPECT_FALSE(bindsFile(text)) << text;
  for (const char *text : {"incl level(%rip)", "again: jmp again", ".macro m; .endm", "size = 4",
                           "/* a */ .set size, 4", "here${:uid}: .set size, 4"})
    EXPECT_TRUE(bindsFile(text)) << text;
}

} // namespace
