does-not-build = 程序编译错误
while-building = 编译时，{ $death }
interrupted = 已中断
tools-broken = 本机的工具连最简单的程序 { $name } 都无法编译：{ $said }
tools-cannot-run = 本机连最简单的程序 { $name } 都无法运行：{ $said }
secret-in-toolchain = { $secret } 位于 { $folder } 之内；编译器要用这个文件夹，所以任何程序都读得到它，请把它移到别处

## Why something cannot be started

cannot-start = 无法启动 `{ $name }`：{ $error }
cannot-start-quoted = 无法启动 `{ $name }`：{ $error }；如果这是带参数的命令，请去掉引号
is-folder = 这是文件夹，请指定其中的源文件或程序
script-has-crlf = 首行以 CRLF 结尾，所以找不到解释器；请改用 LF 换行保存，或在它前面写上解释器
no-interpreter = 找不到它的解释器 `{ $name }`
no-program = 这不是可执行程序，而只有 .cpp、.c、.py、.java、.rs 源文件会自动编译；请改扩展名，或自己编译后给出运行命令
not-executable = 没有执行权限，试试 chmod +x
no-compiler = 没有找到 C/C++ 编译器；请{ $system ->
        [windows] 安装自带 MinGW 的小熊猫 C++、Dev-C++ 或 Code::Blocks
        [macos] 运行 xcode-select --install
       *[other] 安装 g++ 软件包
    }，或用环境变量 CXX、CC 指定已有的编译器
no-python = 没有找到 Python 3；请到 python.org 下载安装，或用环境变量 PYTHON 指定
