#include "annotate/Assembly.h"
#include "annotate/Fields.h"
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
  // The names of an annotation point into its file.
  const BitcodeModule written =
      cantFail(getBitcodeModuleList({slto::keepName(bitcode), "test"})).front();
  return cantFail(scan(written, [](const Global &) { return true; }));
}

/// The hash of a function with this body and a pointer %p.
auto hashOf(const std::string &body, const std::string &types = "") {
  const ModuleAnnotation module =
      annotate(types + "define void @f(ptr %p) {" + body + " ret void }");
  return module.globals.front().definition->content.value().hash;
}

bool bindsFile(const std::string &assembly) {
  return describeAssembly(
             annotate(
                 "@level = internal global i32 0 define void @f() { call void asm sideeffect \"" +
                 assembly + "\", \"\"() ret void }"))
      .bindsFile;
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
  for (const Reference &reference : module.globals.front().definition->references)
    found += module.globals[reference.target].name.str() + ":" + (reference.read ? "r" : "") +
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
  const auto &calls = module.globals.front().definition->calls;
  ASSERT_EQ(calls.size(), 2U);
  using Known = slto::annotate::Argument;
  EXPECT_EQ(calls[0].loopDepth, 0);
  EXPECT_EQ(calls[0].arguments, (List<Known>{{0, Known::Number, 7}}));
  EXPECT_EQ(calls[1].loopDepth, 1);
  EXPECT_EQ(calls[1].arguments, (List<Known>{{0, Known::Parameter, 0}}));
}

TEST(Annotate, MeasuresEachBody) {
  const ModuleAnnotation module = annotate(R"(
    define void @short() { ret void }
    define void @long() { call void @short() call void @short() call void @short() ret void })");
  EXPECT_GT(module.globals[0].definition->bytes, 0U);
  EXPECT_GT(module.globals[1].definition->bytes, module.globals[0].definition->bytes);
}

constexpr char guardedCalls[] = R"(
  @level = global i32 0
  define void @f() {
    %level = load i32, ptr @level
    %high = icmp sgt i32 %level, 2
    br i1 %high, label %then, label %end
  then:
    call void @rare()
    call void @common()
    br label %end
  end:
    call void @common()
    ret void
  }
  declare void @rare()
  declare void @common())";

TEST(Annotate, GuardsOnlyWhatCannotRunWithoutTheCondition) {
  const ModuleAnnotation module = annotate(guardedCalls);
  const Definition &function = *module.globals.front().definition;
  ASSERT_EQ(function.conditions.size(), 1U);
  EXPECT_EQ(function.conditions[0].predicate, CmpInst::ICMP_SGT);
  std::string found;
  for (const Reference &reference : function.references)
    found += module.globals[reference.target].name.str() + std::to_string(reference.guards);
  for (const CallSite &call : function.calls)
    found += " " + std::to_string(call.guards);
  EXPECT_EQ(found, "level0rare1common0 1 1 0");
}

TEST(Codec, ReadsBackAnAnnotationAndNoPartOfOne) {
  const std::string bytes = slto::Encoder().add(annotate(guardedCalls)).bytes;
  const auto read = slto::Decoder(bytes).readAll<ModuleAnnotation>();
  ASSERT_TRUE(read);
  EXPECT_EQ(read->globals[1].name, "rare");
  EXPECT_EQ(slto::Encoder().add(*read).bytes, bytes);
  for (size_t length = 0; length < bytes.size(); ++length)
    EXPECT_FALSE(slto::Decoder(StringRef(bytes).take_front(length)).readAll<ModuleAnnotation>());
}

TEST(Codec, ReadsTheLargestNumberAndNoLongerOne) {
  const std::string largest = slto::Encoder().add(UINT64_MAX).bytes;
  EXPECT_EQ(slto::Decoder(largest).readAll<uint64_t>(), UINT64_MAX);
  const std::string padded = std::string(largest.size(), '\x80') + '\0';
  EXPECT_FALSE(slto::Decoder(padded).readAll<uint64_t>());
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
