hint-pruning = 剪枝改变了结果：去掉剪枝的副本能做对这一局和类似的几局。初始窗口要比任何可能的结果都宽，每走一步还要按这一步的得分平移窗口。剪枝返回时不能漏掉回溯的撤销，而且剪枝得到的值只是上界或下界，不是准确值。
phrase-pruning = 剪枝有误
hint-memo = 记忆化改变了结果：从不查表的副本能做对这一局和类似的几局。键里要包含影响这个值的全部信息：纸牌屋、两人的手牌、第几回合；如果值里含有之前的得分，还要包含得分。如果同时剪枝，得到的值可能只是上界或下界，不能当作准确值存入表中。
phrase-memo = 记忆化有误
looks-up = 这里查表判断局面是否已经算过。要改的可能是生成键或者存入结果的那一行。
unshifted = 这里给搜索的返回值加上了得分，却没有把传进去的 alpha 和 beta 相应地平移。

## Inside a search

inside-start = 开局时
inside-after = 走完 `{ $moves }` 之后
inside-comma = 、
inside-value = { $value }（{ $notation }）
inside-whole = { $seen }（以上是关掉剪枝和记忆化之后看到的。）
inside-moves = { $place }，轮到 { $mover }。你的搜索试了 { $tried } 种走法，而合法的走法有 { $all } 种：{ $moves }。{ inside-or-state }
inside-positions = 走完第 { $turn } 步，你的搜索一共到达了 { $theirs } 个局面，而正确的是 { $ours } 个，在此之前每一步的局面数都对。可见在这一步的某个局面，它{ $too_many ->
    [true] 多试了走法
   *[false] 漏掉了走法
}。
inside-shift = { $place }，你的搜索里每个值都给 { $player } 多算了 { $by } 分，所以返回了 { $value }，正确的是 { $right }。{ $meaning }
inside-shift-move = { $shift }按规则，{ $last } 这一步{ $points ->
    [0] 不得分
   *[other] 是 { $scorer } 得 { $points } 分
}。{ inside-or-state }
inside-endings = { $place }，只剩 { $mover } 的最后一步。你的搜索给各个终局算出的值是 { $theirs }，正确的是 { $ours }。{ inside-sorted }{ $meaning }{ inside-or-state }
inside-returns = { $place }，还剩两步，轮到 { $mover }。你的搜索对各种走法递归得到的值是 { $theirs }，正确的是 { $ours }。{ inside-sorted }{ $meaning }{ inside-or-state }
inside-best = { $place }，每种走法递归返回的值都对，但这一层返回了 { $value }，正确的是 { $right }。算上这一步的得分，各种走法的值应为 { $worths }。{ $meaning }{ $advice }
inside-sorted = 两组数都是从小到大排的，不一定一一对应。
inside-or-state = 图上是正确的局面。请在这里把你自己的局面打印出来，核对纸牌屋、手牌和轮到谁走。
inside-check-choice = 请检查程序是否知道这时轮到 { $mover }，以及最优值是怎么取的。
inside-check-points = 请检查每一步加上的得分，以及 { $mover } 的最优值是怎么取的。
inside-only-values = 这一局的 { $positions } 个局面里，你的搜索尝试的走法数都是对的。请检查算分的部分：每个三角形用的是哪三张牌、得几分，最后的手牌怎么算，轮到谁走，以及输出的是谁的净胜分。
inside-right = 这一局的 { $positions } 个局面，你的搜索全都算对了，返回的 { $value } 是 { $player } 的净胜分。请检查程序把它当成了谁的净胜分，以及是怎么由它得出答案的。
inside-since-start = 这些值都是终局时 { $player } 的净胜分。
inside-since-here = 这些值都是 { $player } 从这里往后的净胜分。
inside-since-end = 这些值都是 { $player } 的净胜分，只算这一步之后的部分。
inside-since-last-move = 每个值都是 { $player } 从刚走的那一步算起的净胜分。

## Any problem

noun-input = 输入
line-differs = 第 { $line } 行是 { $found }，应当是 { $proper }
line-differs-at = 第 { $line } 行从第 { $column } 列起不同：你的是 { $found }，应当是 { $proper }
line-empty = 第 { $line } 行是空行，应当是 { $proper }
line-not-empty = 第 { $line } 行是 { $found }，应当是空行
line-lacking = 输出太短，缺少第 { $line } 行
line-too-many = 答案没有第 { $line } 行，而你输出了 { $found }
line-empty-too-many = 答案没有第 { $line } 行，而你的输出还没有结束
only-close = { $told }；如果题目允许实数有误差，请给出允许的误差（--tolerance）
bad-tolerance = 应当是不小于 0 且小于 1 的数，例如 1e-6
checker-says = 检查器说：{ $words }
checker-rejects = 检查器不接受这个输出
no-answer = 有一个测试没有答案，也没有参考程序可以算出答案
note-own-files = 从第 { $line } 行起，程序打开了文件（{ $names }），所以输入和输出都改走这些文件。请对照题面检查文件名：在 NOIP 等比赛里，文件名写错就是零分。多数在线评测系统要求使用标准输入输出。
note-fixed-size = 生成器每次都取 { $draws } 个随机数，所以只能把数值变小。想得到更短的输入，请让数据规模也随机取。
helper-failed = { $role ->
        [generator] 生成器
        [reference] 参考程序
       *[checker] 检查器
    } { $name } 出了错，所以无法评判：{ $how }
dies-with-seed = 种子为 { $seed } 时，{ $death }
fails-a-check = 带检查运行时发现它有错，所以它的输出不可信
fails-the-checker = 它的答案没有通过检查，所以它和检查器必有一个是错的；{ $fault }
answers-nothing = 它没有任何输出。如果它写的是文件，请给出它的源文件，不要给命令
rejects-the-answers = 它连正确答案都不接受；{ $fault }
other-encoding = { $told }；两者只有一个是 UTF-8，请把源文件和答案存成同一种编码
answers-vary = 对同一个输入，它每次给出的答案不同
generator-is-constant = 生成器 { $name } { $inputs ->
    [0] 没有任何输出
   *[other] 每次输出的都是同一个输入。你的程序通过了这一个，但这说明不了什么。请让它使用随机数，并以第一个命令行参数作种子
}
