at-line = 第 { $line } 行：{ $text }

## Why a source does not build or start

utf-16 = 源文件的编码是 UTF-16（记事本里叫“Unicode”），请另存为 UTF-8。
not-utf-8 = 这里的文字是按 GBK 之类的编码保存的，Python 读不了，请把文件另存为 UTF-8。
fence = 这是 Markdown 的代码块标记，不是代码，请只保留两个标记之间的内容。
line-numbers = 从这里开始，行号也跟着代码一起复制进来了，请删掉行号。
false-blank = 这里有个看着像空白的特殊字符 { $code }，从网页复制代码时常会带上，请全部换成普通空格。
full-width = `{ $found }` 是中文（全角）符号，请改成英文的 `{ $twin }`。
cpp-as-c = 这是 C++ 的写法，但代码是按 C 编译的，请把扩展名改成 .cpp，或把语言选为 C++。
no-main = 代码里没有 `main` 函数，请检查有没有拼错，以及程序是否复制完整并已保存。
never-called = 这个函数只有定义，程序没有调用它，也没有调用自己的其他函数，所以不会有输出。

## Why UVa would refuse a source

other-standard = 代码按 { $standard } 能编译，但 UVa 用的是 { $uva }，会编译错误。
cpp-extension = 这是 { $standard } 的写法。你的编译器能接受，但 UVa 用的是 C++11，会编译错误。
c-comment = UVa 按 ANSI C 编译 C 代码，不支持 `//` 注释，请改用 `/* … */`。
c-declaration = UVa 按 ANSI C 编译 C 代码，不能在 `for` 里定义变量，请移到循环之前。
c-inline = UVa 按 ANSI C 编译 C 代码，不支持 `inline`，请删掉它。
beyond-java-8 = UVa 用的是 Java 8，这一行会编译错误。
java-package = UVa 不能运行带 package 的类，提交前请删掉这一行。
java-main = UVa 运行的是 `Main` 类，提交前请把这个类改名为 `Main`。
java-public = UVa 会把代码存为 Main.java，所以只有 `Main` 类可以是 public。
beyond-python-3-5 = UVa 用的是 Python 3.5，不支持 `{ $code }` 这样的写法。
