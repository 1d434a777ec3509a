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
saved = 已把 { $files } 连同 .ans 和 .got 保存到 { $folder }
progress-building = 正在编译
progress-hunting = 正在对拍：{ $kind }
progress-shrinking = 找到了出错的数据，已缩小到 { $lines } 行
progress-evidence = 找到了出错的数据，正在分析原因
more-lines = ……还有 { $more } 行
build-is-confined = 编译器只能读取它自己的文件和源文件所在的文件夹。要让它读取别处的文件，请加上 --unconfined。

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

## The help, by the first five words of its English

of-Usage = 用法:
of-Commands = 命令:
of-Arguments = 参数:
of-Options = 选项:
of-Examples = 示例:
of-Possible-values = 可选值:
of-possible-values = [可选值:
of-default = [默认:
of-alias = [别名:
of-Print-help = 显示帮助
of-Print-help-see-more-with = 显示帮助（用 --help 看详细说明）
of-Print-help-see-a-summary = 显示帮助（用 -h 看简要说明）
of-Print-version = 显示版本
of-Print-this-message-or-the = 显示本帮助，或指定命令的帮助
of-English-or-Simplified-Chinese-JSON = 英文或简体中文；JSON 始终是英文 [默认: 跟随系统]
of-Exact-solvers-and-test-tools = 两道 ICPC 全球总决赛题目的标程与对拍工具
of-UVa-816-Abbott-s-Revenge = UVa 816 Abbott 的复仇：在按路标转向的迷宫里找最短路
of-UVa-1085-House-of-Cards = UVa 1085 纸牌房屋：求双方最优时纸牌游戏的结果
of-Print-a-completion-script-for = 输出 shell 的命令补全脚本
of-The-shell = 哪一种 shell
of-Show-the-grid-and-the = 画出网格，逐步讲解路径，或说明为什么无解
of-In-the-search-mark-only = 搜索时只标记路口、不记朝向，演示这个经典错误
of-Draw-a-maze-and-its = 把迷宫和路径画成 SVG
of-Leave-the-route-out-for = 不画路径，用来打印谜题
of-Write-one-HTML-page-of = 把所有迷宫排成一页 HTML 谜题，答案附在最后
of-Invent-a-walk-through-maze = 设计一个可以实地走的迷宫：最短路唯一，没有陷阱
of-Show-the-value-of-every = 列出每种走法的值，并逐回合讲解最优对局
of-Start-after-these-moves-in = 先走完这些步再讲解；不给 --case 时用第一组数据。H 是留牌；F2d、F2h 是把摸到的牌或手牌铺在 2 号位；P2d、P2h 是在那里搭山峰，那张牌在左
of-Draw-the-house-at-the = 把最优对局结束时的纸牌屋画成 SVG
of-Play-against-the-computer-or = 与电脑或另一个人对局
of-Print-the-answer-to-every = 输出每组数据的答案
of-Check-that-a-file-is = 检查文件是否严格符合题面，并列出所有问题
of-Write-strictly-valid-test-input = 生成严格合法的测试数据
of-Judge-a-program-s-output = 评判程序的输出，并指出错在哪里
of-Find-a-small-input-that = 对拍：找出让程序出错的小数据，说明何时出错、错在哪里、为什么
of-Run-a-program-on-your = 用你自己的输入文件测试程序，像 stress 一样分析错误
of-Build-and-judge-every-submission = 编译并评测文件夹里的每份提交，汇总全班的错误
of-Write-a-problem-package-for = 生成 Hydro、洛谷、HUSTOJ、DOMjudge 或 Kattis 的题目包
of-The-input-in-the-judge = 输入文件，格式同题面；省略或写 - 则读标准输入
of-The-judge-s-output-or = 按题面格式输出，或每行一个 JSON 对象
of-How-many-threads-solve-answers = 求解的线程数；答案总是按输入顺序给出 [默认: 全部核心]
of-The-same-seed-gives-the = 随机种子；种子相同，在任何平台上结果都相同 [默认: 随机取一个并显示]
of-How-many-cases-default-the = 数据组数 [默认: 由数据类型决定]
of-What-the-cases-aim-at = 数据类型，即这些数据要卡什么
of-Only-this-case-counting-from = 只看这一组，从 1 数起 [默认: 全部]
of-Text-with-a-drawing-or = 带图的文字，或每行一个 JSON 对象
of-Show-the-textbook-s-search = 改为逐步演示教科书上的搜索过程
of-How-many-turns-the-search = 搜索向前看几个回合，1 到 4 [默认: 在看得清的前提下尽量多]
of-Search-by-plain-minimax = 用朴素的极大极小搜索，不剪枝
of-Which-move-the-search-tries = 搜索先试哪种走法：按列出的顺序、眼前得分最多的，或最优的
of-Which-case-counting-from-1 = 第几组数据，从 1 数起
of-Where-to-write-the-picture = 图片写到哪里 [默认: 标准输出]
of-Replace-that-file-if-it = 文件已存在时覆盖它
of-From-2-to-20-a = 2 到 20；题目最大只到 9
of-A-harder-maze-has-a = 越难，路径越长，岔路越多
of-How-many-mazes-each-with = 迷宫的个数，各有各的名字
of-A-file-with-the-deck = 存有牌序的文件；不给则随机洗牌
of-Which-case-of-the-file = 文件里的第几组数据，从 1 数起
of-The-highest-rank-of-a = 随机洗牌时的最大点数，5 到 13
of-Whom-you-play-both-is = 你执哪一方；both 是两人对战 [默认: 文件里的玩家，或先手]
of-How-well-the-computer-plays = 电脑的水平；新手也能赢 easy
of-The-input-that-the-program = 程序读入的输入文件
of-What-the-program-printed-is = 程序的输出；- 表示标准输入
of-The-jury-s-output-which = 标准答案，它也会被检查 [默认: 用本工具的答案]
of-As-for-testlib-a-file = 同 testlib：评判信息也写入这个文件
of-As-for-testlib-appes-writes = 同 testlib：加上 -appes 则把那个文件写成 XML
of-As-for-testlib-it-is = 为兼容 testlib 而设，没有作用
of-Where-several-answers-are-right = 有多个正确答案时，只接受标准答案
of-How-long-to-hunt = 对拍多少秒
of-A-command-or-a-cpp = 一条命令，或一个 .cpp、.c、.rs、.py、.java 文件。在 Linux 上，源文件会被隔离在它所在的文件夹里
of-Build-and-run-a-source = 以你自己的权限编译和运行源文件，让它能使用别处的文件
of-Input-files-or-folders-that = 输入文件，或含有 .in 文件的文件夹（包括子文件夹）
of-Write-failure-in-failure-ans = 把 failure.in、failure.ans、failure.got 以及 failure-2.in 等保存到这个文件夹
of-Let-save-replace-those-files = 允许 --save 覆盖已有的文件
of-A-report-to-read-or = 供人阅读的报告，或一个 JSON 对象
of-How-long-one-run-may = 每次运行的时间限制 [默认: maze 2 秒，cards 5 秒；grade 中按各测试点的限制]
of-How-much-one-run-may = 每次运行的输出限制，也限制写入的文件
of-How-much-memory-one-run = 每次运行的内存限制 [默认: 1024；grade 中按各测试点的限制]
of-How-many-runs-go-on = 同时运行几个 [默认: 全部核心]
of-A-folder-or-a-zip = 文件夹或 zip 压缩包。最上层的每个文件或文件夹算一名学生
of-A-package-or-any-folder = 题目包，或任何含有 .in 文件的文件夹或 zip [默认: package 会生成的测试点]
of-This-folder-of-the-class = 这个文件夹里是多名学生；可以多次指定
of-Every-other-folder-is-one = 其余每个文件夹都是一名学生，不管里面有几份程序
of-Let-the-submissions-run-with = 让提交的程序以你的权限运行；在 Windows 和 macOS 上只能如此
of-Fail-blanks-at-the-end = 像 UVa 一样，不放过行末空格和输出末尾的空行
of-Write-each-student-s-own = 把每个学生各自的报告写到这个文件夹
of-A-table-to-read-one = 供人阅读的表格、一个 JSON 对象，或供电子表格用的 CSV
of-A-new-file-For-the = 要新建的文件。对 ICPC 格式，名字不以 .zip 结尾则写成文件夹，它须不存在或为空
of-The-judge-s-format = 评测系统的格式
of-Input-files-of-your-own = 你自己的输入文件，排在生成的测试点之后
of-The-ICPC-s-for-DOMjudge = ICPC 格式，用于 DOMjudge 和 Kattis
of-The-ICPC-s-for-BAPCtools = ICPC 格式，用于 BAPCtools
of-A-zip-for-Hydro = Hydro 用的 zip
of-A-zip-for-Luogu = 洛谷用的 zip
of-XML-for-HUSTOJ = HUSTOJ 用的 XML

## The examples in the help

of-Solve-every-maze-in-a = 求解文件里的每个迷宫
of-Paste-games-and-end-with = 粘贴几局游戏，以 End 结束
of-Why-does-my-program-get = 我的程序为什么答案错误？
of-Exit-codes-0-success-1 = 退出码：0 表示成功；1 表示结论是否定的（输入有误，或找到了出错的数据）；2 表示用法有误或读写失败。check 的退出码与 testlib 相同。
of-Print-what-the-judge-expects = 输出评测系统要的答案
of-Print-one-JSON-object-a = 每组数据输出一个 JSON 对象
of-Paste-cases-and-see-each = 粘贴数据，立刻看到每组的答案
of-Exit-0-if-the-file = 文件合法时退出码为 0，否则为 1
of-Write-50-random-cases = 生成 50 组随机数据
of-Write-one-kind-of-case = 生成某一类型的数据
of-Exit-0-accepted-1-wrong = 退出码：0 通过，1 答案错误，2 格式错误，3 输入或答案文件有误
of-Accept-only-the-answers-in = 只接受 cases.ans 里的答案
of-Build-a-program-and-hunt = 编译程序并对拍 10 秒。没发现问题时退出码为 0，发现错误为 1
of-Hunt-longer-and-keep-the = 多拍一会儿，并保存出错的数据
of-Run-a-program-on-the = 用 stress 保存的出错数据重测程序
of-Give-the-verdicts-on-files = 测试几个文件和一个文件夹，以 JSON 给出结果
of-Follow-the-best-play-of = 看第二局的最优对局
of-See-what-each-move-is = 看两个回合之后每种走法的值
of-Watch-alpha-beta-at-work = 看 α-β 剪枝是怎样进行的
of-Follow-the-route-of-the = 跟着第二个迷宫的路径走一遍
of-Watch-the-breadth-first-search = 看广度优先搜索是怎样进行的
of-Draw-the-first-game-s = 画出第一局的纸牌屋
of-Draw-the-first-maze-with = 画出第一个迷宫和它的路径
of-Draw-the-second-as-a = 把第二个画成不带答案的谜题
of-Make-a-page-of-puzzles = 排一页谜题用来打印
of-Write-what-Hydro-imports = 生成可导入 Hydro 的题目包
of-Write-one-for-HUSTOJ-with = 生成 HUSTOJ 的题目包，并加上你自己的一个测试点
of-Write-a-folder-in-the = 按 ICPC 的 legacy 格式生成一个文件夹
of-Grade-every-program-in-a = 评测文件夹里的每个程序
of-Use-a-package-s-tests = 用题目包的测试点评测，并保存每个人的报告
of-Design-a-small-hard-maze = 设计一个小而难的迷宫
of-Design-six-for-draw-sheet = 设计六个，供 draw --sheet 使用
of-Play-a-short-game-with = 随机洗牌，玩一局短的
of-Play-a-file-s-first = 用文件里的第一副牌和朋友对局

## A wrong command line

of-usage-unknown-argument = 不认识的参数 `{ $argument }`
of-usage-unknown-command = 没有 `{ $command }` 这个命令
of-usage-no-command = 缺少命令
of-usage-missing = 缺少必需的参数：{ $argument }
of-usage-twice = `{ $argument }` 只能出现一次
of-usage-conflict = `{ $argument }` 不能与 `{ $other }` 同时使用
of-usage-no-value = `{ $argument }` 后面缺少值
of-usage-bad-value = `{ $argument }` 的值不能是 `{ $value }`
of-usage-refused = `{ $argument }` 的值不能是 `{ $value }`：{ $why }
of-usage-extra-value = `{ $argument }` 后面多了一个值 `{ $value }`
of-usage-not-utf-8 = 有参数不是合法的 UTF-8
of-usage-choices = 可选：{ $values }
of-usage-guess = 提示: 是不是想写 `{ $guess }`？
of-usage-as-value = 提示: 要把 `{ $argument }` 当作普通的值，请写成 `-- { $argument }`
of-usage-see-help = 加上 --help 可以查看详细用法。
of-usage-zero = 至少为 1
of-usage-too-large = 这个数太大了
of-usage-no-number = 应为非负整数
of-usage-range = 应在 { $least } 到 { $most } 之间

## Errors of the system

of-io-NotFound = 文件或文件夹不存在
of-io-PermissionDenied = 没有权限
of-io-AlreadyExists = 文件已存在
of-io-IsADirectory = 这是文件夹，不是文件
of-io-NotADirectory = 路径中有一段不是文件夹
of-io-ReadOnlyFilesystem = 文件系统是只读的
of-io-StorageFull = 磁盘空间不足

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
