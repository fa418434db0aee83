// Most inline asm, such as "pause" or "rdtsc", means the same in any object, so its function may
// move or be inlined anywhere. Other asm *binds* its file: it names a static, defines a label or a
// macro, or changes how later text is assembled. Such a file has to become one object of its own.
//
// The text is only split into words, for every target alike. A doubtful word binds the file, which
// costs some optimization and never correctness.

#include "annotate/Assembly.h"

#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace slto::annotate {
namespace {

bool isWordCharacter(char c) { return isAlnum(c) || c == '_' || c == '.' || !isASCII(c); }

/// Calls `visit` with each word and the text after it.
void forEachWord(StringRef text, function_ref<void(StringRef word, StringRef rest)> visit) {
  while (!(text = text.drop_until(isWordCharacter)).empty()) {
    const StringRef word = text.take_while(isWordCharacter);
    // A "$" is part of a name in "a$b", but starts an operand in "a$0" and an immediate in "$a".
    const StringRef longWord =
        text.take_while([](char c) { return isWordCharacter(c) || c == '$'; });
    if (longWord.size() > word.size() && !isDigit(word.front()))
      visit(longWord, "");
    text = text.drop_front(word.size());
    if (!isDigit(word.front()))
      visit(word, text);
  }
}

/// Directives whose effect ends with the statement or is undone by a partner in the same text.
bool isSelfContainedDirective(StringRef word) {
  static const StringSet<> directives{
      ".byte",         ".short",     ".hword", ".word",   ".long",        ".int",        ".quad",
      ".xword",        ".dword",     ".2byte", ".4byte",  ".8byte",       ".ascii",      ".asciz",
      ".string",       ".zero",      ".skip",  ".fill",   ".space",       ".inst",       ".insn",
      ".align",        ".p2align",   ".org",   ".balign", ".pushsection", ".popsection", ".section",
      ".previous",     ".rept",      ".irp",   ".endr",   ".if",          ".ifc",        ".ifnc",
      ".else",         ".elseif",    ".endif", ".error",  ".uleb128",     ".sleb128",    ".nops",
      ".intel_syntax", ".att_syntax"};
  return directives.contains(word) || word.starts_with(".cfi_");
}

bool definesName(StringRef rest) {
  rest = rest.ltrim(" \t");
  return rest.starts_with(":") || (rest.starts_with("=") && !rest.starts_with("=="));
}

std::string withoutBlockComments(StringRef text) {
  std::string code;
  while (!text.empty()) {
    const auto [before, comment] = text.split("/*");
    code += (before + " ").str();
    text = comment.split("*/").second;
  }
  return code;
}

/// Calls `visit` with each statement that is not blank. A ";" inside a string or comment splits it
/// too, which can only make the text look more binding.
void forEachStatement(StringRef text, function_ref<void(StringRef)> visit) {
  SmallVector<StringRef> statements;
  SplitString(text, statements, "\n;");
  for (const StringRef statement : statements)
    if (!statement.trim().empty())
      visit(statement.trim());
}

class AssemblyScanner {
public:
  void addFileScope(StringRef text);
  void addInline(StringRef text);
  Assembly finish(const ModuleAnnotation &module) const;

private:
  StringSet<> words;
  /// Old names of statics that the compiler promoted, kept in case asm uses them.
  StringSet<> conditionalNames;
  std::vector<std::pair<std::string, std::string>> versions;
  bool changesAssemblerState = false;
};

void AssemblyScanner::addFileScope(StringRef text) {
  forEachStatement(text, [&](StringRef statement) {
    if (statement.consume_front(".lto_set_conditional ")) {
      conditionalNames.insert(statement.split(',').first);
      return;
    }
    // libstdc++'s <iostream> puts this in every file, only to make the linker fetch a member.
    if (statement == ".globl _ZSt21ios_base_library_initv")
      return;
    if (StringRef operands = statement; operands.consume_front(".symver"))
      versions.emplace_back(operands.split(',').first.trim(), statement);
    changesAssemblerState = true;
    forEachWord(statement, [&](StringRef word, StringRef) { words.insert(word); });
  });
}

void AssemblyScanner::addInline(StringRef text) {
  forEachWord(text, [&](StringRef word, StringRef) { words.insert(word); });
  forEachStatement(withoutBlockComments(text), [&](StringRef statement) {
    if (const auto [label, rest] = statement.split("${:uid}:"); !rest.empty())
      statement = rest;
    bool startsStatement = true;
    forEachWord(statement, [&](StringRef word, StringRef rest) {
      if (!std::exchange(startsStatement, false))
        return;
      // A label made unique with "%=" has an operand before its colon.
      if (rest.starts_with("${:uid}"))
        return;
      const bool isDirective = word.starts_with(".");
      if (definesName(rest) || (isDirective && !isSelfContainedDirective(word)))
        changesAssemblerState = true;
    });
  });
}

Assembly AssemblyScanner::finish(const ModuleAnnotation &module) const {
  Assembly assembly;
  assembly.bindsFile = changesAssemblerState;
  assembly.versions = versions;
  for (const StringRef word : words.keys()) {
    assembly.bindsFile |= conditionalNames.contains(word);
    assembly.words.emplace_back(word);
  }
  assembly.bindsFile |= !words.empty() && any_of(module.globals, [&](const Global &global) {
    return global.isLocal() && words.contains(GlobalValue::dropLLVMManglingEscape(global.name));
  });
  // The directives that give the old names stay, so the new names must too.
  if (assembly.bindsFile)
    forEachWord(module.fileScopeAsm, [&](StringRef word, StringRef) {
      if (!words.contains(word))
        assembly.words.emplace_back(word);
    });
  sort(assembly.words);
  return assembly;
}

} // namespace

Assembly describeAssembly(const ModuleAnnotation &module) {
  AssemblyScanner scanner;
  for (const InlineAsm &statement : module.inlineAsm)
    if (module.globals[statement.function].definition)
      scanner.addInline(statement.text);
  scanner.addFileScope(module.fileScopeAsm);
  return scanner.finish(module);
}

} // namespace slto::annotate
