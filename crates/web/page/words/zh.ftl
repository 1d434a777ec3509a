sentence = { $clause }。

## The frame

other-language = English
problem = 题目
maze = Abbott 的复仇
cards = 纸牌房屋
other = 其他题目
other-about = 答案由你提供：测试数据，或者暴力解法加生成器。
maze-about = UVa 816。每个路口的路标规定了能往哪边拐，求最短路。
cards-about = UVa 1085。两人合搭一座纸牌屋，每个三角形都让其中一人得分。
stop = 停止
stopped = 已停止。
go-on = 继续
retry = 重试
breakdown = 引擎加载失败或运行出错（{ $why }）。你的内容没有丢失。
privacy = 一切都在你的浏览器里运行，粘贴的内容不会发到任何地方。
kept = 你的进度会保留到下次打开。
not-kept = 这个浏览器存不下你的全部内容，刷新后可能丢失。删除一些以前的输入也许能腾出空间。

## The input

input = 输入
input-placeholder = 把数据粘贴到这里
examples = 示例…
sample = 样例
open = 打开…
file-too-large = 文件太大了，页面最多能打开 20 MB 的输入。
line = 第 { $line } 行
generate-title = 生成测试数据
generate = 生成
generated = 已生成 { $done } / { $all } 组…
design-title = 设计一个迷宫
design = 设计
kind = 类型
count = 组数
seed = 种子
any-seed = 随机
seed-was = 种子为 { $seed }。
rows = 行数
cols = 列数
level = 难度
level-easy = 简单
level-medium = 中等
level-hard = 困难

## Earlier work

recent-desk = 以前的输入（{ $count }）
recent-program = 以前的代码（{ $count }）
origin-typed = 你写的
origin-earlier = 以前保存的
origin-link = 来自链接
origin-report = 来自对拍报告
origin-sample = 样例
origin-example = 有错的示例
origin-generated = 生成的数据
origin-designed = 设计的迷宫
with-output = 含输出
with-report = 含报告
delete = 删除
delete-sure = 删除后无法恢复，确定删除吗？

## The outputs

right-output = 正确输出
your-output = 你的输出
output-placeholder = 粘贴到这里，马上评测
answers-hidden = 游戏过程中不显示答案。
show-answers = 显示答案
progress = 进度
solved = 已求解 { $done } / { $all } 组
checked = 已检查 { $done } / { $all } 组
mend-input = 输入里有数据且没有错误之后，才能评测你的输出。
accepted = 答案正确
wrong-answer = 答案错误
presentation-error = 格式错误
wrong-cases = { $all } 组中有 { $wrong } 组不对
case-number = 第 { $number } 组
more = 显示更多
suspecting = 正在与常见错误对照…
suspects = 犯了下面任何一个错误的程序，都会给出这样的输出：
no-suspect = 没有哪种常见错误恰好给出这样的输出。
too-large-to-tell = 想与常见错误对照，请减少数据组数。

## A case

the-case = 当前数据
what-to-show = 显示内容
maze-answer = 最短路
maze-search = 搜索
maze-play = 自己走
maze-output = 你的路径
cards-answer = 最优对局
cards-search = 搜索
cards-play = 玩一局
case = 数据
previous-case = 上一组
next-case = 下一组
no-case = 还没有可以显示的数据。
case-broken = 输入到第 { $number } 组为止都没有错误时，才能显示它。
picture = 图
picture-alt = 这组数据的图，内容见旁边的文字
whole-picture = 显示全图
save-svg = 保存 SVG
share = 分享这组数据
link = 链接
link-copied = 链接已复制。
copy-link = 请复制这个链接。
link-tells = 打开后能看到答案。
link-hides = 打开后是一道谜题，不含答案。
link-goes-on = 打开后能看到你已经走的每一步。
with-moves = 附带我的走法
with-answer = 附带答案

## Walking

go-N = 向北走
go-E = 向东走
go-S = 向南走
go-W = 向西走
step-back = 退一步
start-again = 重新开始
walk-keys = 也可以用方向键和退格键。

## Playing

undrawn = 牌堆
turn = 回合
turn-of = 第 { $turn } / { $last } 回合
previous-turn = 上一回合
next-turn = 下一回合
your-turn = 第 { $turn } 回合：你（{ $person }）摸到 { $card }。
your-moves = 你的走法
best-value = { $value }（最优）
undo = 悔棋
new-game = 新的一局
you-are = 你是
opponent = 对手
opponent-easy = 新手
opponent-greedy = 贪心
opponent-perfect = 最优
show-values = 显示每种走法的结果
search-here = 从这里搜索

## The searches

step = 步骤
previous-step = 上一步
next-step = 下一步
previous-state = 回到上一个出队的状态
next-state = 跳到下一个出队的状态
mark-crossings = 只标记路口
queue = 队列
empty = 为空
pseudocode = 伪代码
states = 已找到的状态
state = 状态
distance = 距离
parent = 父结点
stage = 进展
expanded = 正在扩展
taken = 已出队
queued = 在队列中
tree-key = 结点的值是 Axel 的净胜分，所以 Axel 取最大（max），Birgit 取最小（min）。α 是 Axel 已经能保证的值，β 是 Birgit 已经能保证的值。这棵树向前看 { $depth } 个回合，叶结点的值按双方最优计算。
game-tree = 博弈树
root = 根
max = Axel，max
min = Birgit，min
cut = ✂ 省去 { $nodes } 个
next-cut = 下一次剪枝
prune = α-β 剪枝
order = 搜索顺序
order-listed = 默认顺序
order-greedy = 得分多的优先
order-best = 最优的优先
depth = 深度
auto = 自动
nodes = 搜索访问的结点数
minimax = 朴素的极大极小搜索
pruned = 剪枝，{ $order }
so-far = 目前 { $visited } 个
root-start = 根结点是开局。选一种走法，可以看得更深。
root-after = 根结点是走完 { $moves } 之后的局面。
root-back = 退回一步

## The rules

rules = 规则
maze-rules =
    你在网格的路口之间行走，`(1,1)` 在左上角。每到一个路口，就看与你当前朝向对应的那块路标，它规定你能直行、左转还是右转。不能掉头；没有对应的路标，就无路可走。
    第一步从起点按给定的方向出发，不看路标。求到终点的一条最短路。
    输入中每个迷宫以名字开头。接着的 `2 1 E 3 2` 表示：从第 2 行第 1 列向东出发，终点在第 3 行第 2 列。
    之后每行是一个路口。`2 2 EF SFR *` 表示：在 `(2,2)`，朝东到达时只能直行，朝南到达时可以直行或右转。`L` 是左转。单独一行 `0` 结束一个迷宫，`END` 结束整个输入。
    先输出名字，再输出路径上的各点，无解则输出 `No Solution Possible`。这些行以两个空格开头，每行十个点，点之间隔一个空格。
maze-figure = 路标立在你到达路口的那条车道上。这条路径两次经过 `(2,2)`，每次看的是不同的路标。
cards-rules =
    牌有红黑两色，点数各为 1 到 M，双方都知道牌的顺序。Axel 是红方，Birgit 是黑方。最前面的八张牌搭成四座山峰。第一张牌是谁的颜色，谁就先走。
    轮到你时，摸下一张牌，然后三选一。手里没牌时可以把它留在手里：`H`。也可以把一张牌铺在两座山峰之间的山谷上当地板，若有两张牌，另一张留在手里。还可以用你的两张牌在一块地板上搭一座山峰。
    `F2d` 是用刚摸的牌在 2 号位铺地板，`F2h` 则用手里的牌。`P2d` 是在 2 号位搭山峰，刚摸的牌在左边；`P2h` 则是手里的牌在左边。
    每铺一块地板或搭一座山峰，都围出一个三角形。三张牌里哪种颜色多，三张牌的点数之和就归哪一方，与是谁搭的无关。牌摸完后，手里剩下的牌若是你的颜色就给你加分，否则给你扣分。
    输入中每局有三行：`Axel` 或 `Birgit`；M（5 到 13）；2M 张牌，如 `13R`、`7B`。`End` 结束整个输入。输出双方都走最优时，指定的玩家赢或输多少分：`Case 1: Axel wins 7`、`Case 2: Birgit loses 3` 或 `Case 3: Axel and Birgit tie`。
cards-figure = 走完 `H F2d P2d H F1d` 之后的局面。带圈的数字是可以搭牌的位置，`A 16` 表示 Axel 得 16 分。

## Finding a mistake

page = 功能
page-hunt = 找出我的错误
page-explore = 看图与试玩
source = 你的源代码
source-placeholder = 把 C、C++ 或 Python 代码粘贴到这里
source-too-large = 文件太大了，页面最多能打开 1 MB 的源文件。
written-in = 语言
find = 找出我的错误
wrong-example = 载入一个有错的示例
auto-found = 自动：{ $name }
auto-unknown = 自动：未识别
editor-keys = Tab 用于缩进。要离开编辑器，请先按 Esc 再按 Tab。
line-moved = 第 { $line } 行（现为第 { $now } 行）
with-source = 附带我的代码
not-utf8 = 每个 � 都是没有按 UTF-8 保存的字符，出现在 C、C++ 的注释里没有影响。
first-download = 第一次运行要下载 { $megabytes } MB 的编译器。
downloading = 正在下载编译器：{ $done } / { $all } MB
starting = 正在启动…
building = 正在编译…
how-title = 答案错误，却不知道错在哪？
how =
    粘贴你的代码，点“找出我的错误”。页面会编译它，再用几百组数据和标程对拍。
    你会得到让它出错的最小数据和对应的图，以及错在哪、什么时候出错、在哪一行。
    你的代码不会离开这个浏览器。
report = 对拍报告
source-changed = 这份报告生成之后，代码已经改过了。
other-report = 这份报告是用英文生成的，再对拍一次就是中文。
no-mistake = 没有发现错误。
tried = 共运行了 { $files } 份输入，{ $cases } 组数据。
not-all-tried = 有几类数据没来得及测，所以还不能下结论。
nothing = （空）
open-case = 打开这组数据
open-position = 从这个局面开始搜索
open-search = 看正确的搜索过程
compile-error = 编译错误
other-compiler = 这里的编译器是 Clang。如果你的编译器能通过，请改用命令行：
not-known = 页面无法判断
doubt-slow = 程序在这组输入上超时了。浏览器比评测机慢，请用命令行测时间：
doubt-module = 程序用到了这里的 Python 没有的功能。请用命令行试试：
doubt-signature = 程序通过类型不符的指针调用了函数，评测机上也许没事。请用命令行试试：
doubt-depth = 在这组输入上，程序的递归深度超过了浏览器的限制，评测机上也许没事。请用命令行试试：
needs-java = 页面不能运行 Java，命令行可以：
needs-rust = 页面不能运行 Rust，命令行可以：
needs-building = 页面不能运行 { $name }。请自己编译，再把得到的程序交给命令行：
needs-language = 页面认不出这份代码的语言。如果是 C、C++ 或 Python，请在代码上方选择。
needs-exceptions = 页面里的 C++ 不支持 `try` 和 `throw`。这不是你程序的问题，命令行可以运行它：
needs-gcc = 程序用到了 GCC 独有的头文件，而这里的编译器是 Clang。命令行可以运行它：
needs-native = 页面无法链接这个程序：数组超过了 1 GB，或者 `main` 等函数的声明不符合 Clang 的要求。请用命令行试试：
needs-system = 程序用到了页面里没有的系统功能，所以页面判断不了它的对错。请用命令行试试：
other-program = 这是另一道题的程序，请在上方切换题目后再粘贴。
needs-compilers = 这份页面构建时没有带编译器。请用命令行：
download-failed = 编译器下载失败（{ $why }）。
hunt-failed = 页面没能完成对拍（{ $why }）。这不说明你的程序有问题。

## A fix

fix-title = 修改
fix-searching = 正在寻找改法
fix-found = 找到了一种改法。
fix-found-in-part = 只找到了一部分改法。
fix-begins = 先看这里：
show-fix = 显示改动
apply-fix = 应用改动
undo-fix = 撤销改动
fix-applied = 改动已写入源代码。
fix-outdated = 检验这种改法之后，内容已经改过了。
no-fix = 没有找到能把程序改对的小改动。

## Another problem

way = 答案从哪里来
way-tests = 测试数据
way-stress = 对拍
test-number = 测试 { $number }
add-test = 添加测试
reference = 参考程序
reference-placeholder = 粘贴一个正确的程序，慢一点也没关系
generator = 生成器
generator-placeholder = 粘贴一个输出一份随机输入的程序
helper-name = ({ $language })
tolerance = 实数允许的误差
no-tolerance = 不填，或如 1e-6
bad-tolerance = 误差应当是不小于 0 且小于 1 的数，例如 1e-6。
how-tests =
    粘贴你的代码，以及每个测试的输入和正确输出。报告会指出第一处不同，或者崩溃、死循环在哪一行。
    你的代码不会离开这个浏览器。
how-stress =
    生成器以种子为命令行参数，生成许多份输入，你的程序和参考程序各运行一遍。
    找到出错的输入后，页面用更少、更小的随机数重新生成，把它缩小。所以数据规模也请随机取。
    你的代码不会离开这个浏览器。
tried-tests = { $files } 个测试全部通过。
tried-stress = 在 { $files } 份不同的输入上，结果都与参考程序一致。
work-changed = 这份报告生成之后，内容已经改过了。
