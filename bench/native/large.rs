// Compiled with -g, this gives a large module of the kind that rustc makes: generics, drop glue and debug info.
use std::collections::{BTreeMap, BinaryHeap, HashMap, VecDeque};
use std::rc::Rc;

#[derive(Clone, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum Item<const N: usize> {
    Word(String),
    Number(i64),
    List(Vec<Item<N>>),
}

fn tally<const N: usize>(text: &str) -> usize {
    let read = |word: &str| word.parse().map_or_else(|_| Item::<N>::Word(word.to_owned()), Item::Number);
    let mut items: Vec<_> = text.split_whitespace().map(read).collect();
    items.push(Item::List(items.clone()));
    items.sort();
    let sorted: BTreeMap<_, _> = items.iter().map(|item| (item.clone(), Rc::new(item.clone()))).collect();
    let mut groups: HashMap<Item<N>, VecDeque<Item<N>>> = HashMap::new();
    for item in &items {
        groups.entry(item.clone()).or_default().push_back(item.clone());
    }
    let heap: BinaryHeap<_> = items.into_iter().collect();
    format!("{sorted:?} {groups:?} {:?}", heap.into_sorted_vec()).len()
}

macro_rules! tally_each {
    ($text:expr; $($n:literal)*) => { 0 $(+ tally::<$n>($text))* };
}

fn main() {
    let text = std::env::args().collect::<Vec<_>>().join(" ");
    println!("{}", tally_each!(&text; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15));
}
