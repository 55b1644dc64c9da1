// Enums, trait objects, closures and unwinding.
use std::collections::BTreeMap;

pub enum Tree {
    Leaf(Option<char>),
    Node(Box<Tree>, Vec<Tree>),
}

pub fn count(tree: &Tree, visit: &mut dyn FnMut(char)) -> u128 {
    match tree {
        Tree::Leaf(letter) => letter.map_or(0, |letter| {
            visit(letter);
            1
        }),
        Tree::Node(first, rest) => count(first, visit) + rest.iter().map(|tree| count(tree, visit)).sum::<u128>(),
    }
}

pub fn describe(counts: &BTreeMap<u8, f32>) -> String {
    format!("{:?}", counts.get(&1).map(|share| *share as i32))
}
