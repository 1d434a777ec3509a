//! One step of the alpha-beta search.

use finalist_cards_core::{Player, Position, Solver};
use finalist_cards_kit::trace::{Method, Order, Trace};

shared! { Deserialize:
    pub struct TreeWish {
        /// What leads to the root.
        pub moves: String,
        step: usize,
        depth: Option<usize>,
        prunes: bool,
        order: MoveOrder,
    }

    #[derive(Clone, Copy)]
    pub enum MoveOrder {
        Listed,
        Greedy,
        Best,
    }
}

shared! { Serialize:
    pub struct Tree {
        step: usize,
        last_step: usize,
        next_cut: Option<usize>,
        depth: usize,
        /// Those of plain minimax. The first is the root.
        nodes: Vec<TreeNode>,
        /// The node where the step happens, and the child whose value it takes.
        current: usize,
        returned: Option<usize>,
        /// So far, and in the end with pruning in each order.
        visited: usize,
        visited_by_order: [usize; 3],
    }

    pub struct TreeNode {
        notation: Option<String>,
        action: Option<String>,
        is_max: bool,
        children: Vec<usize>,
        /// α and β, once the search has come here.
        window: Option<[String; 2]>,
        value: Option<String>,
        is_cut: bool,
    }
}

const ORDERS: [Order; 3] = [Order::Listed, Order::Greedy, Order::Best];

impl TreeWish {
    /// The step in words, and the tree after it.
    pub fn show(&self, solver: &mut Solver, root: &Position) -> (String, Tree) {
        let method =
            Method { depth: self.depth, prunes: self.prunes, order: ORDERS[self.order as usize] };
        let trace = Trace::new(solver, root, method);
        let last_step = trace.steps.len() - 1;
        let step = self.step.min(last_step);
        let nodes = trace.nodes.iter().map(|node| TreeNode {
            notation: node.turn.map(|turn| turn.chosen.to_string()),
            action: node.turn.map(|turn| turn.action()),
            is_max: node.mover == Player::Axel,
            children: node.children.clone(),
            window: None,
            value: None,
            is_cut: false,
        });
        let (mut nodes, past): (Vec<_>, _) = (nodes.collect(), &trace.steps[..=step]);
        for step in past {
            (nodes[step.node].window, nodes[step.node].value) =
                (Some(step.known.window()), step.known.value());
            let cut = step
                .cuts_after()
                .map_or(&[][..], |searched| &trace.nodes[step.node].children[searched..]);
            cut.iter().for_each(|&child| nodes[child].is_cut = true);
        }
        let tree = Tree {
            step,
            last_step,
            next_cut: (step + 1..=last_step)
                .find(|&later| trace.steps[later].cuts_after().is_some()),
            depth: trace.depth,
            nodes,
            current: trace.steps[step].node,
            returned: trace.steps[step].returned(),
            visited: past.iter().filter(|step| step.visits()).count(),
            visited_by_order: ORDERS.map(|order| {
                Trace::new(solver, root, Method { prunes: true, order, ..method }).visited()
            }),
        };
        (trace.tell(step), tree)
    }
}
