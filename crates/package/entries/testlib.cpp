
// The entry for testlib: checker INPUT OUTPUT ANSWER

#include "testlib.h"

static std::string all_of(InStream& stream) {
    std::string text;
    while (!stream.eof()) text += stream.readChar();
    return text;
}

int main(int argc, char* argv[]) {
    registerTestlibCmd(argc, argv);
    abbott::Result result = abbott::judge(all_of(inf), all_of(ouf));
    // Luogu has no presentation error. The message still says that the layout is at fault.
    quitf(result.verdict == abbott::ACCEPTED ? _ok : _wa, "%s", result.message.c_str());
}
