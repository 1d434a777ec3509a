fresh-seed = 随机种子：{ $fresh }
error = 错误

## Files

cannot = 无法{ $action ->
    [write] 写入
    [create] 创建
    [remove] 删除
    [package] 把题目包写到
    [test] 测试
    [read] 读取
   *[other] { $action }
} { $path }：{ $error }
cannot-print = 无法输出：{ $error }
exists-force = 文件已存在；要覆盖请加 --force
not-ours-force = 这是你自己写的或改过的文件；要覆盖请加 --force
no-such-case = 没有第 { $number } 组数据：{ $path } 里只有 { $cases } 组
other-problem = 这是另一道题的输入，请用 `finalist { $name } { $command }`
other-format = 输出的是 { $format }，请命名为 { $name }

## Commands

bad-after = --after 的{ $error }
finish-input = 文件末尾也要检查：输完后请按 Ctrl-D（Windows 上是 Ctrl-Z）。
validated = { $path }：{ $validation }
bad-command-line = 命令行有误
bad-seconds = 应为 0.001 到 1000000 之间的秒数
play-stdin = 标准输入要用来读走法：请指定一个文件，或者不指定，随机洗牌
exists = 文件已存在
package-not-xml = 警告: 写出的是 ICPC 格式的文件夹；要生成 HUSTOJ 的 XML，请加上 --format fps
package-name = 警告: 评测系统会把题目包的名字当作题目 ID，其中只能有 a 到 z 和 0 到 9
progress-cases = { $cases } 组数据

## Testing programs

no-input-file = 里面没有 .in 文件；请直接指定输入文件
unzip-first = 这是 zip 压缩包；请先解压，再指定解压出的文件夹
no-case = 里面没有数据
program-of-other-problem = 这是另一道题的程序，请用 `finalist { $name } { $command }`
saved = 已把 { $files } 连同 .ans 和 .got 保存到 { $folder }
saved-fix = 修改也存在那里：{ $diff } 和 { $copy }
no-fix-found = 没有找到能改对它的小改动。
progress-fixing = 正在寻找改法：已试过 { $changes } 种改动；按 Ctrl-C 跳过
progress-verifying = 正在寻找改法：用新的输入检验一种改动
progress-building = 正在编译
progress-hunting = 正在对拍：{ $kind }
progress-shrinking = 找到了出错的数据，已缩小到 { $lines } 行
progress-evidence = 找到了出错的数据，正在分析原因
more-lines = ……还有 { $more } 行
build-is-confined = 编译器只能读取它自己的文件和源文件所在的文件夹。要让它读取别处的文件，请加上 --unconfined。

## Any problem

bad-helper = 无法把 `{ $text }` 分成单词：它是空的，或者有引号没有闭合
no-tests-beside = 没有指定测试数据，{ $source } 旁边也没有 cph 的测试或 `test` 文件夹；请在 `--` 之前写出测试数据
cph-no-answer = 第 { $number } 个测试没有预期输出；请填上它，或者加上 --reference
cph-no-tests = 里面没有测试
needs-a-checker = { $data } 的评测不只是比较输出；请用 --checker 给出它的检查器，或者给出 --tolerance
seems-to-need-a-checker = 警告：{ $data } 的评测似乎不只是比较输出，所以正确的答案也可能被判错；请参看 --checker 和 --tolerance

## Grading

cannot-confine = { $system ->
        [linux] 这个内核无法隔离程序，需要 Linux 5.13 或更新的版本并启用 Landlock
       *[other] 只有在 Linux 上才能隔离程序，用 WSL 2 或虚拟机也可以
    }。不隔离的话，提交的程序可以读取测试数据、抄袭别人的代码、修改你的文件。如果你信得过这些学生，请加上 --unconfined
unconfined = 警告: 提交的程序将以你的权限运行，可以读取和修改你的文件
inside-wrapper = { $folder } 里的每个文件或文件夹算一名学生。
groups-or-students =
    { $folders } 里有多份程序。这样的文件夹是一组学生，还是一名学生？
      如果是一组学生，请加上：{ $options }
      如果各是一名学生（取成绩最好的程序），请加上：--no-groups
taken-for-students =
    警告: { $question }
      这一次按各是一名学生处理。
ungraded = 没能评完 { $students }：{ $fault }
scratch-failed = 无法使用临时文件夹 { $folder }：{ $error }
progress-tested = 已测试 { $done }/{ $all } 份程序
progress-timed = 已重新计时 { $done }/{ $all } 份超时的程序
progress-explained = 已写好 { $done }/{ $all } 份报告
and = 和

## What every help has

label-usage = 用法:
label-commands = 命令:
label-arguments = 参数:
label-options = 选项:
label-examples = 示例:
label-values = 可选值:
label-values-in-line = [可选值:
label-default = [默认:
label-alias = [别名:
help-help = 显示帮助
help-help-short = 显示帮助（用 --help 看详细说明）
help-help-long = 显示帮助（用 -h 看简要说明）
help-version = 显示版本
about-help = 显示本帮助，或指定命令的帮助
help-lang = 英文或简体中文；JSON 始终是英文 [默认: 跟随系统]

## The help of the commands

about-finalist = 两道 ICPC 全球总决赛题目的标程与对拍工具
about-maze = UVa 816 Abbott 的复仇：在按路标转向的迷宫里找最短路
about-cards = UVa 1085 纸牌房屋：求双方最优时纸牌游戏的结果
about-any-stress = 任意题目：用生成的输入把程序和参考程序对拍，并缩小出错的输入
about-any-test = 任意题目：用带答案的输入测试程序，并解释错误
about-any-grade = 任意题目：用带答案的测试数据评测一个文件夹里的所有提交
about-completions = 输出 shell 的命令补全脚本
about-maze-explain = 画出网格，逐步讲解路径，或说明为什么无解
about-maze-draw = 把迷宫和路径画成 SVG
about-maze-design = 设计一个可以实地走的迷宫：最短路唯一，没有陷阱
about-cards-explain = 列出每种走法的值，并逐回合讲解最优对局
about-cards-draw = 把最优对局结束时的纸牌屋画成 SVG
about-cards-play = 与电脑或另一个人对局
about-solve = 输出每组数据的答案
about-validate = 检查文件是否严格符合题面，并列出所有问题
about-gen = 生成严格合法的测试数据
about-check = 评判程序的输出，并指出错在哪里
about-stress = 对拍：找出让程序出错的小数据，说明何时出错、错在哪里、为什么
about-test = 用你自己的输入文件测试程序，像 stress 一样分析错误
about-grade = 编译并评测文件夹里的每份提交，汇总全班的错误
about-package = 生成 Hydro、洛谷、HUSTOJ、DOMjudge 或 Kattis 的题目包

## The help of the arguments

help-completions-shell = 哪一种 shell
help-maze-explain-mark-crossings = 搜索时只标记路口、不记朝向，演示这个经典错误
help-maze-draw-no-route = 不画路径，用来打印谜题
help-maze-draw-sheet = 把所有迷宫排成一页 HTML 谜题，答案附在最后
help-cards-explain-after = 先走完这些步再讲解；不给 --case 时用第一组数据。H 是留牌；F2d、F2h 是把摸到的牌或手牌铺在 2 号位；P2d、P2h 是在那里搭山峰，那张牌在左
help-input = 输入文件，格式同题面；省略或写 - 则读标准输入
help-solve-format = 按题面格式输出，或每行一个 JSON 对象
help-solve-jobs = 求解的线程数；答案总是按输入顺序给出 [默认: 全部核心]
help-seed = 随机种子；种子相同，在任何平台上结果都相同 [默认: 随机取一个并显示]
help-gen-count = 数据组数 [默认: 由数据类型决定]
help-gen-kind = 数据类型，即这些数据要卡什么
help-explain-case = 只看这一组，从 1 数起 [默认: 全部]
help-explain-format = 带图的文字，或每行一个 JSON 对象
help-explain-search = 改为逐步演示教科书上的搜索过程
help-tree-depth = 搜索向前看几个回合，1 到 4 [默认: 在看得清的前提下尽量多]
help-tree-no-pruning = 用朴素的极大极小搜索，不剪枝
help-tree-order = 搜索先试哪种走法：按列出的顺序、眼前得分最多的，或最优的
help-draw-case = 第几组数据，从 1 数起
help-draw-output = 图片写到哪里 [默认: 标准输出]
help-draw-force = 文件已存在时覆盖它
help-design-side = 2 到 20；题目最大只到 9
help-design-difficulty = 越难，路径越长，岔路越多
help-design-count = 迷宫的个数，各有各的名字
help-play-file = 存有牌序的文件；不给则随机洗牌
help-play-case = 文件里的第几组数据，从 1 数起
help-play-ranks = 随机洗牌时的最大点数，5 到 13
help-play-side = 你执哪一方；both 是两人对战 [默认: 文件里的玩家，或先手]
help-play-opponent = 电脑的水平；新手也能赢 easy
help-check-input = 程序读入的输入文件
help-check-output = 程序的输出；- 表示标准输入
help-check-answer = 标准答案，它也会被检查 [默认: 用本工具的答案]
help-check-report = 同 testlib：评判信息也写入这个文件
help-check-appes = 同 testlib：加上 -appes 则把那个文件写成 XML
help-check-ignored = 为兼容 testlib 而设，没有作用
help-check-exact = 有多个正确答案时，只接受标准答案
help-stress-time = 对拍多少秒。默认在每类数据都充分试过后结束
help-program = 一条命令，或一个 .cpp、.c、.rs、.py、.java 文件。在 Linux 上，源文件会被隔离在它所在的文件夹里
help-test-inputs = 输入文件，或含有 .in 文件的文件夹（包括子文件夹）
help-examine-save = 把 failure.in、failure.ans、failure.got 以及 failure-2.in 等保存到这个文件夹
help-save-force = 允许 --save 覆盖你自己的或你改过的文件
help-examine-no-fix = 给出报告之后不寻找改法
help-examine-fix-time = 寻找改法最多用多久 [默认: 20]
help-grade-fix = 找到经过检验的改法时，把它写进学生的报告。每个学生最多多用 20 秒
help-examine-unconfined = 以你自己的权限编译和运行源文件，让它能使用别处的文件
help-examine-format = 供人阅读的报告，或一个 JSON 对象
help-limits-time-limit = 每次运行的时间限制 [默认: cards 5 秒，其余 2 秒；grade 中按各测试点的限制]
help-limits-output-limit = 每次运行的输出限制，也限制写入的文件
help-limits-memory-limit = 每次运行的内存限制 [默认: 1024；grade 中按各测试点的限制]
help-limits-jobs = 同时运行几个 [默认: 全部核心]
help-grade-class = 文件夹或 zip 压缩包。最上层的每个文件或文件夹算一名学生
help-grade-data = 题目包，或任何含有 .in 文件的文件夹或 zip [默认: package 会生成的测试点]
help-grade-groups = 这个文件夹里是多名学生；可以多次指定
help-grade-no-groups = 其余每个文件夹都是一名学生，不管里面有几份程序
help-grade-unconfined = 让提交的程序以你的权限运行；在 Windows 和 macOS 上只能如此
help-grade-strict = 像 UVa 一样，不放过行末空格和输出末尾的空行
help-grade-save = 把每个学生各自的报告写到这个文件夹
help-grade-format = 供人阅读的表格、一个 JSON 对象，或供电子表格用的 CSV
help-any-gen = 生成器：输出一个随机输入的源文件或命令。它的最后一个参数是种子
help-any-reference = 参考程序：输出正确答案的源文件或命令，例如暴力解法
help-any-checker = 检查器（Special Judge）：答案不唯一时使用的源文件或命令，参数和退出码与 testlib 相同
help-any-tolerance = 实数允许的绝对或相对误差，例如 1e-6
help-any-inputs = .in 文件（旁边有 .ans 或 .out），或者装着它们的文件夹、zip、题目包 [默认: 源文件旁边 cph 的测试或 `test` 文件夹]
help-any-data = 题目包，或者任何装着 .in 文件及其 .ans 或 .out 的文件夹或 zip
help-any-seed = 生成器的第一个种子 [默认: 新取一个并显示出来]
help-any-time = 对拍这么久。默认在 10 秒后或试过 10000 个不同的输入后结束
help-package-place = 要新建的文件。对 ICPC 格式，名字不以 .zip 结尾则写成文件夹，它须不存在或为空
help-package-format = 评测系统的格式
help-package-add = 你自己的输入文件，排在生成的测试点之后
help-package-format-legacy = ICPC 格式，用于 DOMjudge 和 Kattis
help-package-format-2025 = ICPC 格式，用于 BAPCtools
help-package-format-hydro = Hydro 用的 zip
help-package-format-luogu = 洛谷用的 zip
help-package-format-fps = HUSTOJ 用的 XML

## The examples in the help

example-mazes = 求解文件里的每个迷宫
example-games = 粘贴几局游戏，以 End 结束
example-wrong-answer = 我的程序为什么答案错误？
example-another-problem = 其他任何题目也可以
exit-codes = 退出码：0 表示成功；1 表示结论是否定的（输入有误，或找到了出错的数据）；2 表示用法有误或读写失败。check 的退出码与 testlib 相同。
example-solve = 输出评测系统要的答案
example-solve-json = 每组数据输出一个 JSON 对象
example-solve-typed = 粘贴数据，立刻看到每组的答案
example-validate = 文件合法时退出码为 0，否则为 1
example-gen = 生成 50 组随机数据
example-gen-kind = 生成某一类型的数据
example-check = 退出码：0 通过，1 答案错误，2 格式错误，3 输入或答案文件有误
example-check-exact = 只接受 cases.ans 里的答案
example-stress = 编译程序并对拍。没发现问题时退出码为 0，发现错误为 1
example-stress-save = 多拍一会儿，并保存出错的数据
example-test = 用 stress 保存的出错数据重测程序
example-test-json = 测试几个文件和一个文件夹，以 JSON 给出结果
example-cards-explain = 看第二局的最优对局
example-cards-after = 看两个回合之后每种走法的值
example-cards-search = 看 α-β 剪枝是怎样进行的
example-maze-explain = 跟着第二个迷宫的路径走一遍
example-maze-search = 看广度优先搜索是怎样进行的
example-cards-draw = 画出第一局的纸牌屋
example-maze-draw = 画出第一个迷宫和它的路径
example-maze-puzzle = 把第二个画成不带答案的谜题
example-maze-sheet = 排一页谜题用来打印
example-package-hydro = 生成可导入 Hydro 的题目包
example-package-fps = 生成 HUSTOJ 的题目包，并加上你自己的一个测试点
example-package-legacy = 按 ICPC 的 legacy 格式生成一个文件夹
example-grade = 评测文件夹里的每个程序
example-grade-data = 用题目包的测试点评测，并保存每个人的报告
example-any-stress = 找一个很小的输入，使 my.cpp 和 brute.cpp 的结果不同
example-any-checker = 答案不唯一时，交给检查器评判
example-any-test = 用文件夹里的每个 .in 文件测试程序
example-any-test-beside = 使用 cph 或 oj 的测试，其中有实数
example-any-grade = 用自己的测试数据评测文件夹里的每个程序
example-design = 设计一个小而难的迷宫
example-design-many = 设计六个，供 draw --sheet 使用
example-play = 随机洗牌，玩一局短的
example-play-both = 用文件里的第一副牌和朋友对局

## A wrong command line

misuse-unknown-argument = 不认识的参数 `{ $argument }`
misuse-unknown-command = 没有 `{ $command }` 这个命令
misuse-no-command = 缺少命令
misuse-missing = 缺少必需的参数：{ $argument }
misuse-twice = `{ $argument }` 只能出现一次
misuse-conflict = `{ $argument }` 不能与 `{ $other }` 同时使用
misuse-conflicts = `{ $argument }` 不能与 `{ $other }` 同时使用
misuse-no-value = `{ $argument }` 后面缺少值
misuse-bad-value = `{ $argument }` 的值不能是 `{ $value }`
misuse-refused = `{ $argument }` 的值不能是 `{ $value }`：{ $why }
misuse-extra-value = `{ $argument }` 后面多了一个值 `{ $value }`
misuse-not-utf-8 = 有参数不是合法的 UTF-8
misuse-choices = 可选：{ $values }
misuse-as-value = 提示: 要把 `{ $argument }` 当作普通的值，请写成 `-- { $argument }`
misuse-see-help = 加上 --help 可以查看详细用法。
misuse-zero = 至少为 1
misuse-too-large = 这个数太大了
misuse-no-number = 应为非负整数
misuse-empty = 应为非负整数
misuse-range = `{ $argument }` 的值不能是 `{ $value }`：应在 { $least } 到 { $most } 之间
misuse-two-arguments = { $first }, { $next }
misuse-similar-command = 提示: 是不是想写 `{ $guess }`？
misuse-similar-argument = 提示: 是不是想写 `{ $guess }`？
misuse-similar-value = 提示: 是不是想写 `{ $guess }`？
misuse-similar-commands = 提示: 是不是想写 `{ $guess }`？
misuse-two-guesses = { $first }`、`{ $next }
misuse-tip = 提示: { $tip }

## An error of the system, by its kind

io-error = { $kind ->
    [NotFound] 文件或文件夹不存在
    [PermissionDenied] 没有权限
    [AlreadyExists] 文件已存在
    [IsADirectory] 这是文件夹，不是文件
    [NotADirectory] 路径中有一段不是文件夹
    [ReadOnlyFilesystem] 文件系统是只读的
    [StorageFull] 磁盘空间不足
   *[other] { $error }
}

## The program's part of the command line

stray-option = 警告：`{ $option }` 会传给你的程序；如果是给 finalist 的选项，请写在程序前面
stray-source = 警告：只会编译并测试 `{ $first }`，`{ $other }` 只是它的参数；请一次测试一个源文件

## A double click on Windows

double-click =
    finalist 帮你对拍 UVa 816 和 UVa 1085，并告诉你程序错在哪里。
    它是命令行工具，可以直接在这个窗口里输入命令：

      finalist 816 stress -- my.cpp     对拍 Abbott 的复仇
      finalist 1085 stress -- my.cpp    对拍纸牌房屋
      finalist --help                   查看全部功能

    输入到 my.cpp 的位置时，把你的源文件拖进窗口，再按回车即可。
enter-closes = 无法在这里打开命令提示符，请到终端里输入上面的命令。按回车键关闭窗口。
