tie = Axel 和 Birgit 打平
wins-by = { $winner } 赢 { $points } 分

## Moves

illegal-game-over = 游戏已经结束
illegal-hand-full = 这位玩家已经有手牌了
illegal-hand-empty = 这位玩家没有手牌
illegal-no-valley = { $site } 号位没有空着的山谷
illegal-no-floor = { $site } 号位没有空着的地板
turn-hold = 留下 { $card }
turn-floor = 在 { $site } 号位铺 { $card }
turn-floor-and-hold = 在 { $site } 号位铺 { $card }，留下 { $kept }
turn-peak = 在 { $site } 号位搭 { $left }/\{ $right }
turn-scoring = { $scorer } 得 { $points } 分
turn-option = { $notation }（{ $action }）
turn-review = 这一步让 { $player } 亏了 { $cost } 分：此后双方最优，{ $now }。更好的走法是 { $better }，那样 { $best }。
turn-played = { $player } 摸到 { $card }，走 { $notation }：{ $action }。
turn-scored = { $played }围成三角形 { $cards }，{ $scoring }。
line-illegal = 第 { $number } 步 { $shown } 不合规则：{ $why }
line-no-move = 第 { $number } 步 { $shown } 不是一种走法
line-expected = { $fault }；可以走 { $legal }
line-or = 或

## Explaining and pictures

standing-empty = { $player } { $score } 分，没有手牌。
standing-holding = { $player } { $score } 分，手牌 { $card }。
standing-plus = { $player } { $score } 分（{ $built } 分加上手牌 { $card }）。
standing-minus = { $player } { $score } 分（{ $built } 分减去手牌 { $card }）。
explain-case = 第 { $number } 组：双方最优时，{ $result }。
explain-case-after = 第 { $number } 组：走完 { $moves } 之后，若双方最优，{ $result }。
explain-case-over = 第 { $number } 组：走完 { $moves } 之后，{ $result }。
explain-undrawn = 待摸的牌：{ $cards }
explain-options = { $player } 摸到 { $card }。各种走法之后双方最优的结果（* 为最优走法）：
explain-turn = 第 { $number } 回合。{ $turn }
explain-end = 最终 Axel { $axel } 分，Birgit { $birgit } 分：{ $result }。
explain-moves = 全部走法，可用于 --after：{ $moves }
notation-key = H 是留牌，F2 是在 2 号位铺地板，P2 是在那里搭山峰。
    地板或山峰左边的牌：d 是刚摸的牌，h 是手牌。
draw-title = { $player } 摸到 { $card }
draw-key = 三角形的得分是三张牌的点数之和：红牌（R）多归 Axel，黑牌（B）多归 Birgit。
draw-site = { $site } 号位

## The game at a terminal

play-rules = Axel 执红（R），Birgit 执黑（B）。每回合摸一张牌，然后三选一：把它留在手里，在山谷上铺一张牌当地板，或在地板上用两张牌搭山峰。每围成一个三角形，三张牌的点数之和归牌多的那种颜色；终局时的手牌也按颜色计分。
play-hint = 各种走法之后双方最优的结果（* 为最优走法）：
play-turn = 第 { $turn } 回合。{ $mover } 摸到 { $drawn }。
play-prompt = { $mover }，该你了（1-{ $moves }，hint 提示，undo 悔棋，quit 退出）
play-no-undo = 你还没有走过，没有可以撤回的。
play-no-such-move = { $typed } 不是上面列出的走法。
play-goodbye = 再见。
play-goodbye-moves = 再见。到目前为止的走法：{ $moves }
play-over = 游戏结束：{ $outcome }。若双方都走最优，{ $best }。
play-moves = 全部走法：{ $moves }
play-undrawn = 之后的牌：{ $cards }

## The search, step by step

trace-key = 结点的值是 Axel 的净胜分，所以 Axel 取最大，Birgit 取最小。搜索向前看 { $depth } 个回合，叶结点的值按双方最优计算。{ $prunes ->
    [true] α 是 Axel 已经能保证的值，β 是 Birgit 已经能保证的值。
   *[false] {""}
}
trace-root = 从根结点开始。
trace-try = { $player } 尝试走 { $notation }：{ $action }。
trace-enter = { $tried }{ $mover } 摸到 { $card }，要取{ $mover ->
    [Axel] 最大
   *[Birgit] 最小
}值。
trace-window = { $told }α = { $alpha }，β = { $beta }。
trace-leaf = { $tried }此后双方最优，值为 { $value }。
trace-game-over = { $tried }游戏结束，值为 { $value }。
trace-return = { $notation } 返回 { $value }，对 { $mover } 来说{ $is_better ->
    [true] 是目前最好的
   *[false] 没有更好
}。
trace-cut = α = { $alpha } ≥ β = { $beta }，剪枝。{ $mover ->
    [Axel] Axel 在这里至少能得 { $alpha }，而 Birgit 之前已有办法把值压到 { $beta }，走到这里对她没有好处。
   *[Birgit] Birgit 在这里能把值压到 { $beta } 或更低，而 Axel 之前已能保证 { $alpha }，走到这里对他没有好处。
}剩下的 { $left } 种走法不用再看。
trace-end = 根结点的值是 { $value }：{ $result }。朴素的极大极小搜索要访问 { $all } 个结点，这次访问了 { $visited } 个。

## Playing

opponent = 你是 { $person }。{ $other } { $level ->
    [Easy] 走得很随意
    [Greedy] 只挑眼前得分最多的走法
   *[Perfect] 每步都走最优
}。

## What is wrong with an output

expected-line = 一行 `Case { $number }: { $result }`
check-number = 这一行的编号应为 { $number }，而不是 { $case }
check-number-zero = 这一行的编号是 0，而编号应从 1 开始依次递增
check-player = 这一行说的是 { $named }，但这组数据问的是 { $player }
check-zero = 分差为 0 时应输出 `Axel and Birgit tie`
check-negative = 分差写成了 { $by }，但 `wins` 或 `loses` 后面总是正数
check-result = 结果应为 `{ $right }`，而不是 `{ $claimed }`
check-margin = 分差应为 { $right }，而不是 { $claimed }
excess-games = 它有 { $all } 局游戏，而题目规定最多 1000 局
excess-long-games = 它有 { $long } 局 M 大于 6 的游戏，而题目规定最多 50 局
noun-game = 牌局

## Symmetries that a program lacks

symmetry-colours = 把每张牌的颜色都换掉，胜负本该反过来，你的答案却没变。
symmetry-sides = 把红黑互换，同时换成问另一位玩家，牌局其实没变，你的答案却变了。可见程序对红和黑、或者对 Axel 和 Birgit 处理得不对称。
symmetry-mirror = 把前八张牌倒过来只是让纸牌屋左右翻转，你的分差却变了。可见程序对左右两边处理得不对称。

## The known mistakes, each in a few words

mistake-phrase = { $id ->
    [held-cards-not-scored] 结束时没算手牌
    [held-cards-always-added] 手牌不分颜色一律加分
    [one-peak-orientation] 山峰只试了一种摆法
    [held-card-never-laid] 从不用手牌铺地板
    [axel-always-starts] 总让 Axel 先手
    [builder-scores] 三角形的分给了搭的人
    [margin-not-turned] 总是输出 Axel 的净胜分
    [all-cards-red] 所有牌都读成了红色
    [two-digit-ranks] 两位数的点数只读了一位
    [greedy] 用了贪心
    [all-cards-black] 所有牌都读成了黑色
    [result-reversed] 所有结果都反了
    [two-digit-colours] 10 到 13 点的颜色读错了
    [last-card-unplayed] 最后一张牌没有出
    [birgit-always-starts] 总让 Birgit 先手
    [named-player-starts] 让输入指定的玩家先手
    [other-player-starts] 先后手反了
    [ninth-card-decides-start] 用第九张牌决定先手
    [margin-always-birgits] 总是输出 Birgit 的净胜分
    [margin-always-starters] 总是输出先手的净胜分
    [starter-taken-for-axel] 把先手的净胜分当成 Axel 的
    [last-card-never-held] 最后一张牌不考虑留下
    [hold-not-tried] 能搭时就不考虑留牌
    [empty-hand-must-hold] 没有手牌时总是留牌
    [holds-with-full-hand] 有手牌时还允许留牌
    [drawn-card-never-laid] 有手牌时不用摸到的牌铺地板
    [no-floor-while-holding] 有手牌时从不铺地板
    [peaks-never-built] 从不搭山峰
    [first-site-only] 只试了第一个空位
    [upper-valleys-missed] 漏掉了上层的山谷
    [base-valley-missed] 漏掉了底层的一个山谷
    [hand-wrong-after-floor] 铺地板后手牌不对
    [hand-kept-after-peak] 搭山峰后手牌还在
    [hand-shared] 两人共用了一张手牌
    [valley-of-outer-cards] 组成山谷的牌取错了
    [minority-scores] 三角形的分给错了人
    [floor-colour-scores] 只按地板的颜色计分
    [majority-by-rank] 按点数而不是张数比颜色
    [majority-miscounted] 三张同色才给分
    [gifts-not-scored] 对方颜色的三角形没计分
    [floors-not-scored] 铺地板没有计分
    [peaks-not-scored] 山峰没有算全三张牌
    [held-floor-scored-as-drawn] 用手牌铺地板却按摸到的牌计分
    [held-cards-wrong-sign] 手牌计分的符号错了
    [held-cards-never-subtracted] 对方颜色的手牌没有减分
    [one-hand-not-scored] 只算了一个人的手牌
    [best-starts-at-zero] 最优值初始化成了 0
    [opponent-helps] 两位玩家在帮同一方
    [max-and-min-swapped] 两位玩家都在往输里走
   *[other] { $id }
}

## Facts, which follow "Fails on cases where"

fact-birgit-asked = 问的是 Birgit
fact-axel-asked = 问的是 Axel
fact-birgit-starts = Birgit 先手
fact-axel-starts = Axel 先手
fact-named-player-starts = 输入指定的玩家是先手
fact-named-player-moves-second = 输入指定的玩家是后手
fact-result-tie = 结果是平局
fact-result-no-tie = 结果不是平局
fact-named-player-wins = 输入指定的玩家会赢
fact-named-player-loses = 输入指定的玩家会输
fact-axel-wins = Axel 会赢
fact-birgit-wins = Birgit 会赢
fact-starter-wins = 先手会赢
fact-starter-loses = 先手会输
fact-rank-above-9 = 有大于 9 的点数
fact-m = M { $amount }
fact-margin = 分差{ $amount }
fact-card-left = 最优走法下终局还有手牌
fact-card-left-to-axel = 最优走法下终局时 Axel 还有手牌
fact-card-left-to-birgit = 最优走法下终局时 Birgit 还有手牌
fact-other-colour-left = 最优走法下终局时有人拿着对方颜色的牌
fact-peak = 最优走法要搭山峰
fact-held-card-laid = 最优走法要用手牌铺地板
fact-upper-floor = 最优走法要在新山峰之间铺地板
fact-upper-peak = 最优走法要在新山峰之上再搭山峰
fact-left-valley = 最优走法要用到左边的山谷
fact-middle-valley = 最优走法要用到中间的山谷
fact-right-valley = 最优走法要用到右边的山谷
fact-plain-triangle = 最优走法会围成同色的三角形
fact-triangle-for-axel = 最优走法会围成归 Axel 的三角形
fact-triangle-for-birgit = 最优走法会围成归 Birgit 的三角形

## Shapes, which follow "In each failure,"

shape-wrong-sign = 分差的正负号反了
shape-twice = 分差是正确值的两倍
shape-half = 分差是正确值的一半
shape-tie = 程序给出的是平局
shape-huge = 分差大得离谱，像是输出了搜索的初始值（INF）或未初始化的变量
shape-off-by-256 = 分差正好差了 256，像是用 char 存的
shape-earlier-margin = 输出的是上一局的分差
shape-off-by-earlier = 误差正好是上一局的分差
shape-too-small = 胜负是对的，但分差偏小
shape-too-large = 胜负是对的，但分差偏大
shape-favours-starter = 结果偏向先手
shape-favours-second = 结果偏向后手
shape-favours-named = 结果偏向输入指定的玩家
shape-favours-other = 结果偏向指定玩家的对手
shape-unreachable = 任何合法对局都走不出你的分差，所以错的不只是选了哪一步
shape-given-as = 输出的分差是 { $said }
shape-favours-by = 结果向 { $favoured } 偏了 { $by } 分
shape-off-by = 分差的误差是 { $by }
shape-favours = 结果偏向 { $favoured }

## What to look for in a program with each known mistake

hint-held-cards-not-scored = 你似乎忘了游戏结束时的手牌。手牌是自己的颜色就加上它的点数，否则要减去。
hint-held-cards-always-added = 游戏结束时，你似乎不管颜色，把手牌都加给了持牌人。对方颜色的牌要减分。
hint-one-peak-orientation = 搭山峰时你似乎只试了一种摆法。两张牌都可以放在左边，这会影响以后围成的山谷。
hint-held-card-never-laid = 你似乎只用摸到的牌铺地板。也可以用手牌铺地板，把摸到的牌留在手里。
hint-axel-always-starts = 你似乎总让 Axel 先手。先手由整副牌第一张的颜色决定：是黑色就由 Birgit 先手。
hint-builder-scores = 你似乎把三角形的分给了搭它的人。三张牌里哪种颜色多，分就归那种颜色的主人。
hint-margin-not-turned = 不管问的是谁，你似乎都输出 Axel 的净胜分。问 Birgit 时要取相反数。
hint-all-cards-red = 所有的牌似乎都被读成了红色。请检查点数后面的字母是怎么读入的，又是拿什么和它比较的。
hint-two-digit-ranks = 点数 10 到 13 似乎只读了一位。先读完整个数，再读颜色。
hint-greedy = 你似乎在贪心，每步只挑眼前得分最多的走法。最优策略要一直看到终局：请用极大极小搜索，加上 alpha-beta 剪枝。
hint-all-cards-black = 所有的牌似乎都被读成了黑色。请检查点数后面的字母是怎么读入的。
hint-result-reversed = 所有结果似乎都反了。要么是分差的符号反了，要么是红黑弄反了：Axel 是红色，Birgit 是黑色。
hint-two-digit-colours = 点数为 10 到 13 的牌似乎读错了颜色。颜色是最后一个字符，不是第二个。
hint-last-card-unplayed = 游戏似乎提前一张牌结束了。最后一张牌也要照常摸起、照常行动。
hint-birgit-always-starts = 你似乎总让 Birgit 先手。整副牌的第一张是红色时，Axel 先手。
hint-named-player-starts = 你似乎让输入指定的玩家先手了。先手由整副牌第一张的颜色决定。
hint-other-player-starts = 先后手似乎弄反了。整副牌的第一张是红色时，Axel 先手。如果这里没错，请检查是不是把取最大值和取最小值写反了，两种错误的结果完全一样。
hint-ninth-card-decides-start = 你似乎用摸到的第一张牌（第九张）决定先手。应该看整副牌的第一张。
hint-margin-always-birgits = 不管问的是谁，你似乎都输出 Birgit 的净胜分。问 Axel 时要取相反数。
hint-margin-always-starters = 你似乎总是输出先手的净胜分。问后手时要取相反数。
hint-starter-taken-for-axel = Birgit 先手时，你的胜负似乎总是反的。如果搜索返回的是先手的净胜分，它不一定是 Axel 的。
hint-last-card-never-held = 只要还能搭，你似乎就不考虑留下最后一张牌。没有手牌时，最后一步同样可以留牌。
hint-hold-not-tried = 只要还能搭，你似乎就不考虑留牌。没有手牌时，留牌总是一种走法。
hint-empty-hand-must-hold = 没有手牌时，你似乎总是把摸到的牌留下。它也可以直接用来铺地板。
hint-holds-with-full-hand = 已经有手牌时，你似乎还允许留牌。只有没有手牌时才能留牌。
hint-drawn-card-never-laid = 有手牌时，你似乎从不用摸到的牌铺地板。两张牌都可以铺。
hint-no-floor-while-holding = 有手牌时，你似乎从不铺地板。两张牌都可以铺，另一张成为手牌。
hint-peaks-never-built = 你似乎从来不搭山峰。摸到的牌和手牌可以立在任何一块空着的地板上。
hint-first-site-only = 你似乎只试了第一个空山谷和第一块空地板。每一个位置都是一种走法，都要枚举。
hint-upper-valleys-missed = 两个新山峰之间的山谷似乎从没用上。每一层相邻的两个山峰都会形成山谷。
hint-base-valley-missed = 底层三个山谷中，第一个或最后一个似乎从没用上。请检查循环的边界。
hint-hand-wrong-after-floor = 铺完地板后，手牌似乎不对。摸到的牌和手牌之中，没铺下去的那张成为新的手牌。
hint-hand-kept-after-peak = 搭完山峰后，手牌似乎还留在手里。山峰要用掉两张牌，之后就没有手牌了。
hint-hand-shared = 两位玩家似乎共用了一张手牌。每人的手牌要分开记录。
hint-valley-of-outer-cards = 组成山谷的牌似乎取错了。应该是左边山峰的右牌和右边山峰的左牌。
hint-minority-scores = 三角形的分似乎给错了人。有两三张红牌就归 Axel，有两三张黑牌就归 Birgit。
hint-floor-colour-scores = 你似乎只按地板的颜色决定三角形归谁。应该看三张牌里哪种颜色多。
hint-majority-by-rank = 三角形似乎给了点数之和更大的颜色。要比的是张数，不是点数。
hint-majority-miscounted = 有一方似乎要三张牌全是自己的颜色才能得分。三张里有两张就够了。
hint-gifts-not-scored = 搭出对方颜色的三角形时，你似乎没有计分。不管是谁搭的，分都要加给对方。
hint-floors-not-scored = 铺地板似乎没有计分。地板和山谷的两张牌也围成一个三角形。
hint-peaks-not-scored = 搭山峰时似乎没有把三张牌都算上。山峰和它脚下的地板围成一个三角形。
hint-held-floor-scored-as-drawn = 用手牌铺地板时，你似乎拿摸到的那张牌去计分了。
hint-held-cards-wrong-sign = 游戏结束时，手牌计分的符号似乎错了。不管在谁手里，红牌的点数都对 Axel 有利，黑牌的点数都对 Birgit 有利。
hint-held-cards-never-subtracted = 游戏结束时，对方颜色的手牌似乎没有计分。要从持牌人的得分里减去它的点数。
hint-one-hand-not-scored = 游戏结束时，你似乎只算了一个人的手牌。两人的手牌都要算。
hint-best-starts-at-zero = 最优值似乎初始化成了 0，于是怎么走都输的局面被当成了平局。初值要比任何可能的结果都差，比如负无穷。
hint-opponent-helps = 两位玩家似乎在帮同一方。应该一方取最大值，另一方取最小值。
hint-max-and-min-swapped = 两位玩家似乎都在往输里走。请检查是谁取最大值，以及谁的得分算正数。
hint-too-slow = 搜索太慢了。M = 13 的牌局有五千万个局面，alpha-beta 剪枝只需要访问其中一小部分，不过用 Python 写，即使剪枝也可能超时。

## The kinds of test data

kind-smallest = M 为 5：只有两个回合
kind-axel-starts = 第一张牌是红色
kind-birgit-starts = 第一张牌是黑色，且先后手影响结果
kind-ask-birgit = 问的是 Birgit 的净胜分
kind-tie = 平局
kind-narrow = 胜负只差 1 分
kind-held-at-end = 终局时手里有对方颜色的牌
kind-gifts = 三角形可能给对方加分，且这一点影响结果
kind-lay-held = 最优走法要用手牌铺地板
kind-sacrifice = 眼前得分最多的走法是错的
kind-peak-order = 最优走法要考虑山峰的两种摆法
kind-two-digits = M 为 10 或 11，点数有两位数
kind-many = 一个文件里有很多短牌局
kind-every-m = M 依次为 5、6、7，直到 13
kind-random = 随机洗牌，M 任意
kind-full = 随机洗牌，M 为 13
kind-lopsided = 整副牌按颜色或点数排序后再切牌
kind-widest = 已知分差最大的牌局，约 200 分
kind-slowest = 已知让朴素 alpha-beta 剪枝最慢的牌局
