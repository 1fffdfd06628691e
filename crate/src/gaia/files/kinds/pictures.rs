//! The pictures that a kind can have: the rows of Gaia's `sprites.svg`, and the names that go with them.

/// Declares the sheet's rows in order. Each has its colour on maps and charts, whether it shows a creature, and its
/// name in rules followed by other names that it matches. A row without a name can't be chosen.
macro_rules! rows {
    ($($name:ident $color:literal $is_creature:literal $words:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Art { $($name),* }
        pub(crate) const ALL: &[Art] = &[$(Art::$name),*];
        const COLORS: &[u32] = &[$($color),*];
        const ARE_CREATURES: &[bool] = &[$($is_creature),*];
        const WORDS: &[&str] = &[$($words),*];
    };
}

rows! {
    Miner 0x2f6fde true "miner dwarf gnome worker",
    MinerFull 0x2f6fde true "",
    Vein 0x8a6a4f false "vein mine pit",
    Ore 0xe9a400 false "ore gold nugget",
    Smithy 0xc2412d false "blacksmith forge factory",
    Blob 0xa23fd6 true "blob slime slug",
    Quake 0xff7a1a false "quake explosion bomb",
    Boulder 0x6c7480 false "boulder rock stone asteroid",
    Octo 0xe5588f true "octo octopus squid",
    OctoFull 0xe5588f true "",
    SeaGrass 0x1f9d55 false "seagrass kelp weed grass",
    Fish 0xff9420 true "fish shark",
    Atlantis 0xd9c26a false "atlantis temple",
    Crab 0xdb3a2e true "crab lobster",
    Coral 0x5b4b8a false "coral reef",
    Dude 0xd6403a true "dude lumberjack farmer",
    DudeFull 0xd6403a true "",
    Tree 0x1f7a3f false "tree oak",
    Sapling 0x7bbf2a false "sapling seed sprout plant",
    Stump 0x9a6a3c false "stump log wood",
    Fairy 0xe870d8 true "fairy pixie angel princess queen",
    House 0xb5562d false "house home base",
    Mushroom 0xe0862f false "mushroom",
    Water 0x4aa8dc false "water lake river pond",
    Gatherer 0xf08a24 true "gatherer robot bot drone",
    Generator 0x5a67d8 false "generator machine battery",
    Crystal 0x12b5cb false "crystal resource gem diamond",
    Rubble 0x7a6a58 false "rubble rotted_resource",
    Adventurer 0xb7791f true "adventurer explorer thief hunter",
    Gorgon 0x0f8f7a true "gorgon medusa",
    Statue 0x9aa3af false "statue",
    Imp 0xe2574c true "imp demon devil goblin orc monster enemy",
    Ghost 0x8fa3d9 true "ghost reaper spirit",
    Bug 0x2aa198 true "bug beetle",
    Owl 0xa9743f true "owl",
    Totem 0xb0552f false "totem",
    Chest 0xd69e2e false "chest treasure box crate",
    Portal 0x8b5cf6 false "portal door gate",
    Wolf 0x565e73 true "wolf wolves werewolf",
    Sheep 0xe0b15c true "sheep lamb goat",
    Rabbit 0xd9a6b3 true "rabbit bunny hare",
    Fox 0xee7425 true "fox",
    Cat 0x8d6bb5 true "cat kitten lion tiger",
    Dog 0xb9824a true "dog puppy",
    Cow 0x5f5a6e true "cow bull ox horse pig",
    Mouse 0x9c93a8 true "mouse mice rat",
    Bear 0x7a4a28 true "bear",
    Chicken 0xe5484d true "chicken hen bird duck",
    Bee 0xe6b800 true "bee wasp fly",
    Spider 0x4a3d63 true "spider",
    Frog 0x4cb648 true "frog toad",
    Snake 0x6fae2c true "snake serpent worm",
    Turtle 0x3c9a6e true "turtle tortoise",
    Dragon 0xc9372f true "dragon dino dinosaur",
    Villager 0x3f8fe0 true "villager person people human man woman guy girl boy citizen",
    Patient 0xd9480f true "patient sick infected",
    Survivor 0x2f9e44 true "survivor immune",
    Doctor 0x12a594 true "doctor nurse medic healer",
    Zombie 0x6b9e4a true "zombie skeleton mummy",
    Wizard 0x6741d9 true "wizard witch mage elf",
    Knight 0x4c6ef5 true "knight hero player char character warrior guard soldier king",
    Alien 0x51cf66 true "alien",
    Ufo 0x15aabf true "ufo ship spaceship rocket",
    Fire 0xf4511e false "fire flame lava volcano",
    Pine 0x17683f false "pine fir forest cactus",
    Flower 0xf06595 false "flower rose",
    Wheat 0xdcae33 false "wheat corn crop sugar",
    Apple 0xe03131 false "apple fruit berry food pumpkin carrot",
    Coin 0xf2b705 false "coin money star",
    Heart 0xf03e6e false "heart life",
    Potion 0xae3ec9 false "potion medicine",
    Grave 0x868e96 false "grave tomb tombstone",
    Web 0xaab2c5 false "web cobweb trap",
    Planet 0x3b82c4 false "planet earth moon",
    Wall 0xa1604a false "wall brick",
    Site 0xc9a15e false "site scaffold",
    Cottage 0xd8a83a false "cottage hut cabin barn",
    Tower 0x5c7cba false "tower castle fort",
    Mill 0xc96f4a false "mill windmill",
    Swift 0x27406e true "swift boid starling swallow",
    Ant 0x5a2a1a true "ant termite",
    Car 0xf0523c true "car taxi",
    Moth 0xb9a88a true "moth butterfly",
    Nest 0x9a6a3c false "nest anthill",
    Ash 0x3d3a40 false "ash cinder",
    Cell 0x7df0a8 false "cell alive",
    Red 0xf0523c false "red",
    Blue 0x3f8fe0 false "blue",
    Lane 0 false "",
    Tufts 0 false "",
    Flowers 0 false "",
    Pebbles 0 false "",
    Ripples 0 false "",
    Planks 0 false "",
    Fence 0 false "",
    Bush 0 false "",
    Bubbles 0 false "",
}

const LONGEST_EMOJI: usize = 40;
/// A shorter word is found inside too many others.
pub(crate) const SHORTEST_INNER_WORD: usize = 5;

fn with_words() -> impl Iterator<Item = (Art, &'static str)> {
    ALL.iter().copied().zip(WORDS.iter().copied()).filter(|(_, words)| !words.is_empty())
}

fn find(fits: &dyn Fn(&str) -> bool) -> Option<Art> {
    with_words().find(|(_, words)| words.split(' ').any(fits)).map(|(art, _)| art)
}

impl Art {
    pub(crate) fn choices() -> impl Iterator<Item = Art> {
        with_words().map(|(art, _)| art)
    }

    pub(crate) fn name(self) -> &'static str {
        WORDS[self as usize].split(' ').next().unwrap_or_default()
    }

    pub(crate) fn rgb(self) -> u32 {
        COLORS[self as usize]
    }

    pub(crate) fn is_creature(self) -> bool {
        ARE_CREATURES[self as usize]
    }

    /// Whether the picture is seen from above, and so can be turned to any heading.
    pub(crate) fn is_top_down(self) -> bool {
        matches!(self, Art::Swift | Art::Ant | Art::Car)
    }

    /// The others are plain shapes.
    pub(crate) fn has_outline(self) -> bool {
        !matches!(self, Art::Ash | Art::Cell | Art::Red | Art::Blue)
    }

    pub(crate) fn named(name: &str) -> Option<Art> {
        find(&|word| word.eq_ignore_ascii_case(name))
    }

    /// Finds a picture for a kind's name: by the whole name, by its last known part (`big_spider`, `darkElf`), or by a
    /// word inside it.
    pub(crate) fn matching_name(name: &str) -> Option<Art> {
        let mut parted = String::new();
        for letter in name.chars() {
            if letter.is_ascii_uppercase() && name.contains(|other: char| other.is_ascii_lowercase()) {
                parted.push(' ');
            }
            parted.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        }
        let by_part = |part: &str| Art::named(part).or_else(|| Art::named(part.strip_suffix('s')?));
        let by_inner_word = || find(&|word| word.len() >= SHORTEST_INNER_WORD && parted.contains(word));
        Art::named(name).or_else(|| parted.rsplit(' ').find_map(by_part)).or_else(by_inner_word)
    }
}

/// Accepts any short run of symbols as an emoji.
pub(crate) fn is_emoji(word: &str) -> bool {
    word.len() <= LONGEST_EMOJI && word.starts_with(|first: char| !first.is_ascii()) && !word.contains(' ')
}
