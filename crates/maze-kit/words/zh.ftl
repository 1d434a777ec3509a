north = 北
east = 东
south = 南
west = 西
forward = 直行
left = 左转
right = 右转
arrival = { $point }朝{ $heading }

## Explaining

explain-too-large = 最多只能讲解 { $most } 个路口的迷宫
grid-entrance = +起点+
grid-goal = +终点+
explain-case = 第 { $number } 组：{ $name }
explain-ends = 从 { $entrance } 朝{ $heading }出发，终点是 { $goal }。
explain-key-route = 每个方框列出一个路口的路标：NFR 表示朝北走进来的人可以直行或右转。方框之间的箭头是最短路径。
explain-key-reachable = 每个方框列出一个路口的路标：NFR 表示朝北走进来的人可以直行或右转。方框之间的箭头是所有能走的步。
explain-no-grid = 网格超过了 { $most }×{ $most }，这里不画。
explain-one-route = 最短路径只有一条，共 { $moves } 步。
explain-routes = 最短路径有 { $routes } 条，每条 { $moves } 步。下面是按 F、L、R 的转向顺序最靠前的一条。
explain-countless-routes = 最短路径超过 10^38 条，每条 { $moves } 步。下面是按 F、L、R 的转向顺序最靠前的一条。
explain-leave = 从 { $point } 出发：向{ $heading }走到 { $to }。
explain-step = 在 { $point } 看路标 { $sign }，{ $turn }：向{ $heading }走到 { $to }。
explain-no-revisit = 这条路径没有重复经过任何路口。
explain-revisits = 这条路径重复经过了 { $points } 个路口：
explain-visit-start = 出发时
explain-visit = 第 { $moves } 步朝{ $heading }到达
explain-revisit = { $point }：{ $visits }
explain-off-grid = 无解：第一步就走出了网格。
explain-no-route = 无解。能走到的只有 { $points } 个路口：
explain-dead-end = { $heading }（死路）
explain-reached = { $point } 朝{ $headings }
explain-approaches = 进入终点的每条路都走不通：
explain-no-sign = 那里没有路标允许这样走
explain-never-arrives = 需要朝{ $headings }到达那里，而这做不到
explain-approach = 从 { $from } 向{ $heading }：{ $why }
explain-more = 还有 { $more } 项，见 JSON 格式的输出
explain-comma = { $others }、{ $last }
explain-and = { $others }、{ $last }
explain-or = { $others }或{ $last }

## Pictures and puzzles

draw-no-route = 无解
draw-route = 一条最短路径：{ $moves } 步
draw-your-route = 你输出的路径
draw-not-your-route = 你的输出在这组数据里没有路径。
draw-too-large = 迷宫有 { $rows }×{ $cols }，而路标最多只能画到 { $most }×{ $most }
draw-puzzle = 靠右行走，只看自己车道上的路标。
draw-start = 起点
draw-goal = 终点
draw-overview = { $rows }×{ $cols }，从 { $entrance } 到 { $goal }：太大了，画不下路标
design-figures = 唯一的最短路径有 { $moves } 步，其中 { $choices } 步有岔路（{ $share }%）；歧路车道：{ $false_lanes }；陷阱：0
design-bad-size = 设计的迷宫行数和列数须在 { $least } 到 { $most } 之间，不能是 { $rows }×{ $cols }
design-not-found = 没找到路径长 { $moves } 步、其中 { $least } 步有岔路的 { $rows }×{ $cols } 迷宫；请把迷宫调大，或降低难度
sheet-title = 迷宫
sheet-solutions = 答案
sheet-rules = 请找出从起点到终点的最短路径。始终靠右行走。进入每个路口之前，你的车道上有一块路标，只能沿上面箭头所指的方向继续走。没有路标就无路可走，而且任何时候都不能掉头。

## The search, step by step

trace-too-large = 逐步演示最多支持 { $most } 个路口的迷宫
trace-code =
    标记走出第一步后的状态，入队
    当队列非空：
      u = 队首出队
      若 u 在终点：沿父结点回溯
      对 u 的路标允许的每种转向，得到 v：
        若 { $by_heading ->
            [true] (v.行, v.列, v.朝向)
           *[false] (v.行, v.列)
        } 已标记：跳过 v
        否则标记它，d[v] = d[u] + 1，parent[v] = u，v 入队
    无解
trace-start = 第一步从 { $entrance } 出发，不看路标。标记 { $state }，距离为 1，入队。
trace-take = { $state }出队，距离为 { $distance }。路标允许 { $turns }。
trace-dead-end = { $state }出队，距离为 { $distance }。这里无路可走，没有新状态。
trace-add = { $turn }到达 { $state }，是新状态，入队，距离为 { $distance }。
trace-again = { $added }{ $point } 之前朝{ $heading }到过，但朝向不同，看的路标就不同，所以这是另一个状态。
trace-skip = { $turn }到达 { $state }，它已经访问过，距离为 { $distance }。这样走不会更短，跳过。
trace-skip-crossing = { $turn }到达 { $state }。这个路口已被 { $earlier }标记，于是跳过。错就错在这里：这个朝向的路标再也看不到了。
trace-goal = { $state }出队，距离为 { $distance }。它就在终点，开始回溯。
trace-back = 它的父结点是 { $state }，距离为 { $distance }。
trace-off-grid = 第一步就走出了网格，所以无解。
trace-end = 队列空了，搜索没有找到路径。
trace-route = { $told }这就是第一步。从起点算起，路径共 { $moves } 步。
trace-route-lost = { $told }但其实有一条 { $moves } 步的路径：只标记路口把它丢掉了。
trace-route-longer = { $told }这条路径有 { $found } 步，其实 { $moves } 步就够：只标记路口丢掉了最短路。
trace-queue = 队列：{ $states }

## What is wrong with an output

expected-name = 迷宫名 { $name }
expected-route = 一条路径或 `{ $none }`
expected-point = 网格内的一个点
expected-no-more = 单独一行 `{ $none }`
check-missed = 输出了 `{ $none }`，但其实有一条 { $moves } 步的路径
check-long = 路径合法，但走了 { $moves } 步，最短只要 { $best } 步
check-other = 是最短路，但不是指定的那一条：第 { $step } 步走到了 { $found }，而不是 { $wanted }
check-no-route = { $error }；这个迷宫其实无解
check-no-step = 路径一步也没走，但题目要求必须先离开起点
check-start = 路径从 { $start } 开始，而起点是 { $entrance }
check-first-step = 第 1 步往{ $taken }走了，但离开起点时必须朝{ $required }
check-jump = 第 { $step } 步从 { $from } 跳到了不相邻的 { $to }
check-u-turn = 第 { $step } 步在 { $point } 掉头了
check-goes = 第 { $step } 步在 { $point } { $turn }，但那里{ $sign }
check-turns = 第 { $step } 步在 { $point } { $turn }，但那里{ $sign }
check-sign-missing = 没有朝{ $heading }的路标
check-sign-of-one = 朝{ $heading }的路标只允许 { $only }
check-sign-of-two = 朝{ $heading }的路标只允许 { $one } 和 { $other }
check-end = 路径停在 { $end }，而终点是 { $goal }
excess-mazes = 它有 { $all } 个迷宫，而题目规定最多 2000 个
noun-maze = 迷宫

## The known mistakes, each in a few words

mistake-phrase = { $id ->
    [visited-by-intersection] 判重时没有记朝向
    [entrance-sign-obeyed] 第一步看了起点的路标
    [any-first-direction] 朝任意方向离开起点
    [entrance-is-goal] 起点即终点时直接给出答案
    [first-step-goal-missed] 漏掉第一步就到终点
    [entrance-barred] 不允许再经过起点
    [rebuild-loops] 回溯路径时死循环
    [rebuild-stops-early] 回溯路径停得太早
    [left-right-swapped] 左转右转写反了
    [sign-side-reversed] 把路标的朝向当成了进入的一侧
    [signs-not-cleared] 多组数据没有清空路标
    [not-shortest] 路径不是最短的
    [blank-line-after-full-line] 满 10 个点后多了空行
    [indent-missing] 少了缩进
    [trailing-space] 行末有多余空格
    [stops-at-end-prefix] 名字里有 END 就结束了
    [search-starts-at-entrance] 从起点本身开始搜索
    [visited-not-cleared] 多组数据没有清空访问标记
    [no-sign-means-forward] 没有路标时继续往前走
    [sign-heading-ignored] 不看路标的朝向
    [one-arrow-followed] 每块路标只走一个箭头
   *[other] { $id }
}

## Facts, which follow "Fails on cases where"

fact-no-route = 无解
fact-route = 有解
fact-route-needs-sign = 路径要用到路标
fact-entrance-goal = 起点就是终点
fact-first-step-reaches-goal = 第一步就到终点
fact-route-passes-entrance-again = 路径再次经过起点
fact-route-passes-start = 路径以初始朝向再次经过起点
fact-route-passes-intersection-twice = 路径两次经过同一路口
fact-search-repeats-first-step = 搜索会回到第一步后的状态
fact-search-repeats-entrance = 搜索会回到起点
fact-search-repeats-start = 搜索会以初始朝向回到起点
fact-search-has-cycle = 状态图中有环
fact-search-reaches-state-in-two-ways = 有状态能从两条路到达
fact-search-meets-heading-with-no-sign = 搜索会遇到没有路标的朝向
fact-search-meets-intersection-with-no-signs = 搜索会遇到没有路标的路口
fact-several-shortest-routes = 最短路不止一条
fact-last-line-full = 路径的最后一行恰好排满 10 个点
fact-route-points = 路径的点数{ $amount }
fact-name-length = 名字的长度{ $amount }
fact-name-starts-with-end = 名字以 END 开头
fact-name-has-end-in-it = 名字里含有 END
fact-name-is-small-end = 名字是小写的 end
fact-name-starts-with-small-end = 名字以小写的 end 开头
fact-name-starts-with-e = 名字以 E 开头
fact-name-starts-with-digit = 名字以数字开头
fact-name-starts-with-small-letter = 名字以小写字母开头
fact-name-has-digit = 名字里有数字
fact-no-signs = 没有任何路标
fact-sign-lines = 路标的行数{ $amount }
fact-most-arrows = 单块路标的最大箭头数{ $amount }
fact-most-signs = 单个路口的最大路标数{ $amount }
fact-longest-line = 最长一行路标的字符数{ $amount }
fact-states = 搜索到的状态数{ $amount }
fact-route-turns-left = 路径要左转
fact-route-turns-right = 路径要右转
fact-route-follows-f = 路径要按 F 直行
fact-route-turns = 路径要转弯
fact-route-heads-north = 路径要往北走
fact-route-heads-east = 路径要往东走
fact-route-heads-south = 路径要往南走
fact-route-heads-west = 路径要往西走
fact-route-heads-north-or-south = 路径要往北或往南走
fact-route-heads-east-or-west = 路径要往东或往西走
fact-route-reads-sign-for-north = 路径要用到朝北的路标
fact-route-reads-sign-for-east = 路径要用到朝东的路标
fact-route-reads-sign-for-south = 路径要用到朝南的路标
fact-route-reads-sign-for-west = 路径要用到朝西的路标
fact-first-step-goes-north = 第一步朝北
fact-first-step-goes-east = 第一步朝东
fact-first-step-goes-south = 第一步朝南
fact-first-step-goes-west = 第一步朝西
fact-left-from-north = 路径要由朝北左转为朝西
fact-left-from-east = 路径要由朝东左转为朝北
fact-left-from-south = 路径要由朝南左转为朝东
fact-left-from-west = 路径要由朝西左转为朝南
fact-right-from-north = 路径要由朝北右转为朝东
fact-right-from-east = 路径要由朝东右转为朝南
fact-right-from-south = 路径要由朝南右转为朝西
fact-right-from-west = 路径要由朝西右转为朝北
fact-ends-north = 到达终点时朝北
fact-ends-east = 到达终点时朝东
fact-ends-south = 到达终点时朝南
fact-ends-west = 到达终点时朝西
fact-route-needs-row-1 = 路径要经过第 1 行
fact-route-needs-column-1 = 路径要经过第 1 列
fact-route-needs-row-1-or-column-1 = 路径要经过第 1 行或第 1 列
fact-route-needs-row-9 = 路径要经过第 9 行
fact-route-needs-column-9 = 路径要经过第 9 列
fact-route-needs-row-9-or-column-9 = 路径要经过第 9 行或第 9 列
fact-led-into-row-9 = 路径要按路标走进第 9 行
fact-led-into-column-9 = 路径要按路标走进第 9 列
fact-led-into-9 = 路径要按路标走进第 9 行或第 9 列
fact-led-into-1 = 路径要按路标走进第 1 行或第 1 列
fact-highest-row = 最大行号{ $amount }
fact-highest-column = 最大列号{ $amount }
fact-highest-row-or-column = 最大的行号或列号{ $amount }
fact-first-arrow = 路径要用到路标的第一个箭头
fact-later-arrow = 路径要用到路标里第一个以外的箭头
fact-third-arrow = 路径要用到路标的第三个箭头
fact-last-arrow = 路径要用到路标的最后一个箭头
fact-earlier-arrow = 路径要用到路标里最后一个以外的箭头
fact-first-sign = 路径要用到一行输入里的第一块路标
fact-later-sign = 路径要用到一行输入里第一块以外的路标
fact-fourth-sign = 路径要用到一行输入里的第四块路标
fact-last-sign = 路径要用到一行输入里的最后一块路标
fact-earlier-sign = 路径要用到一行输入里最后一块以外的路标
fact-first-line = 路径要用到输入的第一行路标
fact-last-line = 路径要用到输入的最后一行路标
fact-later-line = 路径用到的路标不都在第一行路标里
fact-earlier-line = 路径用到的路标不都在最后一行路标里
fact-search-reads-l = 搜索会读到 L
fact-search-reads-r = 搜索会读到 R
fact-search-reads-f = 搜索会读到 F
fact-in-line-with-goal = 搜索在到达终点之前先走到终点所在的行或列
fact-in-line-with-entrance = 路径在两步或更多步之后位于起点所在的行或列
fact-goal-row-and-column-differ = 终点的行号与列号不同
fact-entrance-row-and-column-differ = 起点的行号与列号不同
fact-start-has-sign = 起点有对应初始朝向的路标
fact-start-lacks-f = 起点对应初始朝向的路标里没有 F
fact-led-past-signs = 路径要按路标走出有路标的最大行或最大列
fact-goal-has-signs = 终点有路标
fact-goal-has-no-signs = 终点没有路标
fact-several-goal-headings = 能以多种朝向到达终点
fact-off-grid = 有路口或箭头在 9×9 的网格之外

## What the statement leaves open

open-off-grid = 题面没有说箭头或第一步会不会指向网格之外，我们按走不通处理。
open-given-twice = 题面没有说同一个路口会不会出现两次，我们把它的路标合并起来。

## Shapes, which follow "In each failure,"

shape-backwards = 路径是对的，只是顺序反了
shape-lacks-entrance = 路径是对的，只是少了起点
shape-lacks-goal = 路径是对的，只是少了终点
shape-lacks-second = 路径是对的，只是少了第二个点
shape-lacks-first-two = 路径是对的，只是少了前两个点
shape-lacks-ends = 路径是对的，只是少了起点和终点
shape-backwards-without-entrance = 路径是对的，只是顺序反了，还少了起点
shape-backwards-after-entrance = 路径是对的，只是起点之后的顺序反了
shape-extra-first = 路径是对的，只是开头多了一个点
shape-extra-last = 路径是对的，只是末尾多了一个点
shape-wrong-first = 路径是对的，只是第一个点不是起点
shape-wrong-last = 路径是对的，只是最后一个点不是终点
shape-transposed = 行和列写反了
shape-from-zero = 行号和列号从 0 开始了
shape-one-too-high = 行号和列号都大了 1
shape-circles = 路径在同一个圈里反复绕，像是某个状态成了自己的祖先
shape-wrong-columns = 行号是对的，列号不对
shape-wrong-rows = 列号是对的，行号不对
shape-earlier-route = 上一个迷宫的路径也被输出了
shape-lost-at-break = 换行的地方丢了一个点
shape-stops-in-row = 路径停在终点所在的行，还没到终点
shape-stops-in-column = 路径停在终点所在的列，还没到终点
shape-stops-in-line = 路径一走到终点所在的行或列就停了
shape-goal-transposed = 路径通向的是终点行列互换后的位置
shape-ends-elsewhere = 路径合法，但没有停在终点
shape-goes-past-goal = 路径到了终点还继续走，之后又绕回来
shape-slower-heading = 路径在以该朝向到达终点的走法里是最短的，但换一个朝向能更早到达
shape-depth-first = 路径正是深度优先搜索（用栈或递归）会找到的那一条
shape-not-shortest = 路径合法，但不是最短的
shape-wrong-first-step = 第一步走错了方向
shape-lacks-start = 路径少了开头的一段
shape-lacks-middle = 起点之后少了几个点
shape-starts-elsewhere = 路径不是从起点开始的
shape-u-turn = 路径中途掉头了
shape-forbidden-forward = 路径在路标没有 F 的地方直行了
shape-forbidden-left = 路径在路标没有 L 的地方左转了
shape-forbidden-right = 路径在路标没有 R 的地方右转了
shape-forbidden = 路径用了路标不允许的走法
shape-repeats = 同一个点连续输出了两次
shape-jumps = 路径跳到了不相邻的点
shape-off-grid = 路径上有网格之外的点
shape-false-route = 明明无解，程序却输出了路径
shape-cut = 路径只输出了 { $points } 个点就断了
shape-only-last = 只输出了路径的最后 { $points } 个点
shape-no-route = 明明有解，程序却说无解

## What to look for in a program with each known mistake

hint-visited-by-intersection = 你的搜索似乎只按路口判重。路径可以换一个朝向再次经过同一个路口，所以访问标记要记（行，列，朝向）三维。
hint-entrance-sign-obeyed = 你的第一步似乎看了起点的路标。不管起点有什么路标，第一步都沿给定方向走，所以要从走出一步之后的状态开始搜索。
hint-any-first-direction = 你的程序似乎可以朝任意方向离开起点。第一步必须沿输入给定的方向走。
hint-entrance-is-goal = 起点就是终点时，你似乎直接给出了答案。必须先走出去再绕回来，回不来就是无解。
hint-first-step-goal-missed = 你似乎漏掉了第一步就到终点的情况。走出第一步后的状态，也要和别的状态一样判断是不是终点。
hint-entrance-barred = 你的搜索似乎不能再次经过起点，至少不能以初始朝向经过。起点也是普通的路口，不要一开始就把它标记为已访问。
hint-rebuild-loops = 搜索回到起点后，你回溯路径时似乎会死循环。把走出第一步后的状态标记为已访问，回溯到这个状态就停。
hint-rebuild-stops-early = 你回溯路径时似乎一碰到起点就停了，但路径中途可能再次经过起点。应该回溯到搜索的初始状态才停。
hint-left-right-swapped = 左转和右转似乎写反了。行号向南增大，所以朝北时左转是往西，列号减小。
hint-sign-side-reversed = 你似乎把路标的第一个字母当成了从哪一侧进入路口。它其实是行进方向：`NL` 是给朝北走的人看的。
hint-signs-not-cleared = 前面迷宫的路标似乎还留着。多组数据要清空：读入每个迷宫之前，先把整个路标数组清零。
hint-not-shortest = 你的路径合法，但不总是最短的。请用队列做广度优先搜索，每个状态的父结点只设一次，第一次到达终点就停止。
hint-blank-line-after-full-line = 你似乎每输出 10 个点换一次行，路径结束后又换一次行。路径恰好有 10 个或 20 个点时，就会多出一个空行。
hint-indent-missing = 少了缩进。路径的每一行都以两个空格开头，`No Solution Possible` 也一样。
hint-trailing-space = 行末有多余的空格。把空格输出在每个点的前面，而不是后面。
hint-stops-at-end-prefix = 名字只是开头像 `END`，你似乎就结束了。要比较整行。
hint-search-starts-at-entrance = 起点有路标时，你的第一步似乎按它转向了。不管起点有什么路标，第一步都沿给定方向走，所以要从走出一步之后的状态开始搜索。
hint-first-step-goal-missed-rarer = 第一步就到终点时，你似乎当成了无解。这是一条只有两个点的路径，请检查你是怎样判断找到了路径的。
hint-stops-at-end-prefix-rarer = 只要名字里含有 `END`，你似乎就结束了。要比较整行。
hint-visited-not-cleared = 前面迷宫里搜到过的状态似乎仍然算作已访问。每个迷宫都要重置整个访问数组或距离数组，并检查清空的大小对不对。
hint-no-sign-means-forward = 当前朝向没有路标时，你的程序似乎还在往前走。没有路标就是死路。
hint-sign-heading-ignored = 你的程序似乎会用路口的任意一块路标。只有首字母与行进方向相同的那一块才算数。
hint-one-arrow-followed = 每个路标你似乎只用了一个箭头。像 `NLR` 这样的路标允许其中每一种转向，请检查是否都存了下来，以及搜索走进死路之后是否还会去试其余的。
hint-too-slow = 程序在每个迷宫上花的时间太多了。一个迷宫最多只有 324 个状态（行，列，朝向），初始化加上搜索，几千步就够了。

## The kinds of test data

kind-tiny = 不超过 3×3 的随机迷宫
kind-first-step = 第一步就到终点：路径只有 2 个点
kind-no-route = 无解，但第一步换个方向就有解
kind-entrance-is-goal = 起点就是终点：必须走出去再绕回来，有时回不来
kind-entrance-sign = 起点的路标不允许第一步的走法
kind-turns = 路径既要左转又要右转
kind-revisit = 路径必须两次经过同一路口
kind-through-entrance = 路径再次经过起点，朝向与出发时相同或不同
kind-loop = 搜索或路径本身会回到出发的地方
kind-ties = 最短路不止一条
kind-detour = 最短路上岔出一条更长的合法路径
kind-leftovers = 路标多的迷宫和路标少的迷宫交替出现
kind-names = 长度为 1 和 20 的名字、纯数字的名字、以 END 开头的名字
kind-points-10 = 路径恰好排满一行
kind-points-11 = 路径的第二行只有一个点
kind-points-20 = 路径恰好排满两行
kind-every-length = 路径依次有 2、3、4 个点，直到 101 个
kind-three-arrows = 路径要用到有三个箭头的路标
kind-far-corner = 路径经过第 9 行和第 9 列
kind-long = 有 130 到 270 个点的路径
kind-full = 9×9 且箭头齐全；每隔一个迷宫去掉通向终点的箭头
kind-random = 大小和疏密都随机的迷宫
kind-many = 一个文件里有很多小迷宫
