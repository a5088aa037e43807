//! Classes: their registers, their lists and their choices.

use pages::teacher::Route;
use pages::teacher::classes::{
    ClassError, ClassNotice, Msg as ClassMsg, NamePart, Register, RegisterReading, drafts,
};
use pages::teacher::lists::Msg as ListsMsg;
use pages::teacher::sheet::Change;
use play::link::share;
use play::{Preset, RuleSet};
use records::{Class, ClassId, Restore};

use crate::backups::{export, import};
use crate::browser::Browser;
use crate::lists_tab::ListsTab;
use crate::tab::{Tab, many_words};

impl ListsTab {
    /// Types into the class's form, and saves.
    pub fn save_class(&mut self, name: &str, register: &str) {
        self.on_classes(ClassMsg::Name(name.into()));
        self.on_classes(ClassMsg::Type(register.into()));
        self.on_classes(ClassMsg::Save);
    }

    /// The id of the first class, and the class.
    pub fn first_class(&self) -> (ClassId, Class) {
        records::classes::all(self.store()).remove(0)
    }

    fn edit_first_class(&mut self) {
        self.go(Route::Class(self.first_class().0));
    }
}

fn read(text: &str) -> Register {
    Register::of(&RegisterReading::of(text, None).table)
}

/// A tab with the class 7B, its list Pets, and the unfiled list Farm.
fn with_class() -> ListsTab {
    let mut tab = ListsTab::visit(&Browser::default(), "#class");
    tab.save_class("7B", "García, Ana\nOkafor, Ben");
    tab.add("Pets", "cat dog");
    tab.add("Farm", "hen");
    tab.on_lists(ListsMsg::File(tab.id_of("Pets"), Some(tab.first_class().0)));
    tab
}

#[test]
fn a_register_is_read_as_teachers_have_it() {
    for text in [
        "Ana García\r\n\r\n  Ben   Okafor \r\n",
        "García, Ana\nOkafor,Ben",
        "García, Ana\nBen Okafor",
        "1. Ana García\n2) Ben Okafor",
        "01 García, Ana\n• Okafor, Ben",
        "1\tAna\tGarcía\t7B\n2\tBen\tOkafor\t7B",
        "S1042\tGarcía, Ana\tFemale\nS1043\tOkafor, Ben\tMale",
        "ana@school.example\tAna García\t2012-03-01\nben@school.example\tBen Okafor\t2012-05-09",
        "Class 7B\n\nNo.\tLast name\tFirst name\n1\tGarcía\tAna\n2\tOkafor\tBen",
        "Nom;Prénom;Sexe\nGarcía;Ana;F\nOkafor;Ben;M",
        "Apellidos,Nombre\nGarcía,Ana\nOkafor,Ben",
        "Name\nAna García\nBen Okafor",
        "Students\nAna García,7B\nBen Okafor,7B",
        "Name\nGarcía, Ana\nOkafor, Ben",
        "\"García, Ana\",7B\n\"Okafor, Ben\",7B",
        "1,Ana,García\n2,Ben,Okafor",
        "Ana García <ana@school.example>; Okafor, Ben <ben@school.example>",
        "\"Ana García\nBen Okafor\n---",
        "\u{FEFF}\"Last name\",\"First name\"\r\n\"García\",\"Ana\"\r\n\"Okafor\",\"Ben\"\r\n",
        "sep=;\r\nAna;García\r\nBen;Okafor\r\n",
        "Surname,Forename,Notes\nGarcía,Ana,\"nuts; eggs\"\nOkafor,Ben,",
        "Hill School\nClass list\nMrs Lee\nAutumn term\nRoom 4\nNo.\tName\tForm\n1\tAna García\t7B\n2\tBen Okafor\t7B",
        "Students:\t2\nNo.\tSurname\tForename\n1\tGarcía\tAna\n2\tOkafor\tBen",
        "Class 7B\t\nAna\tGarcía\nBen\tOkafor",
        "Class 7B\n\nAna García\nBen Okafor",
        "My class:\nAna García\nBen Okafor",
        "Ana García ana@school.example\nBen Okafor (ben@school.example)",
        "Student Last Name,Student First Name\nGarcía,Ana\nOkafor,Ben",
        "Name, Vorname\tKlasse\nGarcía, Ana\t7b\nOkafor, Ben\t7b",
        "Apellidos y nombre\nGarcía, Ana\nOkafor, Ben",
        "Alumno/a\nAna García\nBen Okafor",
        "Schüler*in\nAna García\nBen Okafor",
        "Nº;Nombre del alumno/a\n1;Ana García\n2;Ben Okafor",
        "Прізвище;Ім’я\nGarcía;Ana\nOkafor;Ben",
    ] {
        assert_eq!(read(text).names, ["Ana García", "Ben Okafor"], "{text}");
    }
    for (text, names) in [
        ("Ana, Ben, Cy", &["Ana", "Ben", "Cy"][..]),
        (
            "Ana, Ben, Cy\nDi, Ed, Flo\nGus",
            &["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"],
        ),
        (
            "Al Ng\tBo Li\tCy Wu\nDi Ho\tEd Yu\tJo Ma",
            &["Al Ng", "Bo Li", "Cy Wu", "Di Ho", "Ed Yu", "Jo Ma"],
        ),
        (
            "Ana\tGarcía\tLópez\nAna\tGarcía\tRuiz",
            &["Ana García López", "Ana García Ruiz"],
        ),
        (
            "Primer apellido, Segundo apellido, Nombre\nGarcía, López, Ana\nGarcía, Ruiz, Ana",
            &["Ana García López", "Ana García Ruiz"],
        ),
        (
            "Voornaam;Tussenvoegsel;Achternaam\nJan;de;Vries\nEva;;Bakker",
            &["Jan de Vries", "Eva Bakker"],
        ),
        (
            "Amy Jones, Ben Hill\nCy Young, Di Ross",
            &["Amy Jones", "Ben Hill", "Cy Young", "Di Ross"],
        ),
        (
            "1. Amy Jones\t3. Ben Hill\n2. Cy Young",
            &["Amy Jones", "Ben Hill", "Cy Young"],
        ),
        (
            "García López, Ana María\nRuiz Gil, Ben",
            &["Ana María García López", "Ben Ruiz Gil"],
        ),
        (
            "Amy\tF\tHolly\nBen\tM\tOak\nCy\tM\tHolly",
            &["Amy", "Ben", "Cy"],
        ),
        ("Amy\tRed\nBen\tBlue\nCy\tGreen", &["Amy", "Ben", "Cy"]),
        (
            "Amy\tGreen\nBen\tHill\nCy\tWhite",
            &["Amy Green", "Ben Hill", "Cy White"],
        ),
        (
            "Al\tOak\nBo\tAsh\nCy\tElm\nDi\tOak\nEd\tAsh\nJo\tElm\nLu\tOak\nMo\tAsh\nVi\tElm",
            &["Al", "Bo", "Cy", "Di", "Ed", "Jo", "Lu", "Mo", "Vi"],
        ),
        (
            "Oak Class\nMrs Hill\n1. Ann Lee\n2. Bob Ray (EAL)\n3. Cy Fox - nut allergy\n4. Di Poe (B)",
            &["Ann Lee", "Bob Ray", "Cy Fox", "Di Poe (B)"],
        ),
        (
            "Table 1: Amy, Ben, Cara\nTable 2: Dev, Ella, Finn",
            &["Amy", "Ben", "Cara", "Dev", "Ella", "Finn"],
        ),
        (
            "Boys\tGirls\nBen\tAmy\nDev\tCara",
            &["Ben", "Amy", "Dev", "Cara"],
        ),
        (
            "Ann Lee\tOak\nBob Ray\tWillow\nCy Fox\tBirch\nDi Poe\tOak",
            &["Ann Lee", "Bob Ray", "Cy Fox", "Di Poe"],
        ),
        ("Sukarno\t\nAna\tGarcía", &["Sukarno", "Ana García"]),
        ("1. Ana\n\n2. Ben", &["Ana", "Ben"]),
        ("Ana 1\n\nAna 2", &["Ana 1", "Ana 2"]),
        ("Al\nBo\nCy\nDi\nAd", &["Al", "Bo", "Cy", "Di", "Ad"]),
        ("DUPONT\tLéa\nMARTIN\tNoé", &["Léa DUPONT", "Noé MARTIN"]),
        ("١. ليلى حسن\n٢. عمر", &["ليلى حسن", "عمر"]),
        ("山田、佐藤、鈴木", &["山田", "佐藤", "鈴木"]),
        (
            "Al\tM\nBo\tF\nCy\tM\nDi\tF\nEd\tM\nJo\tF",
            &["Al", "Bo", "Cy", "Di", "Ed", "Jo"],
        ),
        (
            "Ana 1\nAna 2\nO'Neil Jr.",
            &["Ana 1", "Ana 2", "O'Neil Jr."],
        ),
    ] {
        assert_eq!(read(text).names, names, "{text}");
    }
}

#[test]
fn a_register_is_put_right_in_its_table_and_its_draft_keeps_that() {
    let mut tab = ListsTab::visit(&Browser::default(), "#class");
    tab.on_classes(ClassMsg::Type(
        "Uno, Dos, Tres\nGarcía, López, Ana\nGarcía, Ruiz, Bne".into(),
    ));
    assert_eq!(tab.page.classes.form.register.names.len(), 8);
    tab.on_classes(ClassMsg::PupilACell(false));
    for change in [
        Change::Toggle(0),
        Change::Cell {
            row: 2,
            column: 2,
            text: "Ben".into(),
        },
        Change::Role {
            column: 1,
            role: NamePart::Ignore,
        },
    ] {
        tab.on_classes(ClassMsg::Change(change));
    }
    let mut tab = tab.again();
    assert!(tab.page.classes.form.text.ends_with("García, Ruiz, Ben"));
    tab.on_classes(ClassMsg::Name("7B".into()));
    tab.on_classes(ClassMsg::Save);
    assert_eq!(tab.first_class().1.register, ["Ana García", "Ben García"]);
}

#[test]
fn a_name_that_comes_twice_counts_once_and_is_pointed_out() {
    let register = read("Ana García\nBen\nGarcía, Ana\nAna García");
    assert_eq!(
        [register.names, register.repeated],
        [vec!["Ana García", "Ben"], vec!["Ana García"]]
    );
}

#[test]
fn any_register_reads_the_same_when_its_names_are_read_again() {
    let mut rng = fastrand::Rng::with_seed(7);
    let pieces = [
        "Ana", "ÖZ", "عمر", "1.", " ", ",", ";", "\t", "\n", "\n", "\"", "<", "@", "-", "\u{301}",
    ];
    for _ in 0..2000 {
        let text: String = (0..rng.usize(..16))
            .map(|_| pieces[rng.usize(..pieces.len())])
            .collect();
        let names = read(&text).names;
        assert_eq!(read(&names.join("\n")).names, names, "{text:?}");
    }
}

#[test]
fn a_class_that_cannot_be_saved_names_the_cause_and_keeps_what_was_typed() {
    let mut tab = with_class();
    let (long, crowd) = ("W".repeat(41), many_words(501).replace(' ', "\n"));
    for (name, register, error) in [
        (" ", "Cy", ClassError::NoName),
        ("7B", "Cy", ClassError::NameTaken),
        ("8A", &long, ClassError::LongName("W".repeat(40))),
        ("8A", &crowd, ClassError::TooMany(500)),
    ] {
        tab.go(Route::AddClass);
        tab.save_class(name, register);
        assert_eq!(
            tab.notices_of::<ClassNotice>(),
            [ClassNotice::CannotSave(error)]
        );
        assert_eq!(tab.again().page.classes.form.text, register);
    }
    tab.go(Route::Lists);
    tab.go(Route::AddClass);
    assert_eq!(
        (
            &tab.page.classes.form.text,
            records::classes::all(tab.store()).len()
        ),
        (&crowd, 1)
    );
}

#[test]
fn a_typed_register_is_a_draft_until_it_is_saved_or_discarded() {
    let mut tab = with_class();
    let drafts = |tab: &ListsTab| drafts::all(tab.again().store());
    tab.edit_first_class();
    tab.on_classes(ClassMsg::Type("Ana García\nCy".into()));
    tab.go(Route::Lists);
    assert!(!tab.page.would_lose_work());

    let mut tab = tab.again();
    let [(id, _)] = &drafts(&tab)[..] else {
        panic!("there is not one draft")
    };
    tab.on_classes(ClassMsg::Discard(id.clone()));
    assert_eq!(drafts(&tab), []);
    tab.accept();
    tab.on_classes(ClassMsg::OpenDraft(id.clone()));
    tab.on_classes(ClassMsg::Save);
    assert_eq!(tab.first_class().1.register, ["Ana García", "Cy"]);
    assert_eq!(drafts(&tab), []);
}

#[test]
fn a_class_that_goes_for_good_takes_its_draft_with_it() {
    let mut tab = with_class();
    let id = tab.first_class().0;
    tab.edit_first_class();
    tab.on_classes(ClassMsg::Type("Cy".into()));
    tab.go(Route::Classes);
    tab.on_classes(ClassMsg::Delete(id.clone()));
    tab.on_classes(ClassMsg::Purge(id));
    assert!(tab.again().browser.borrow().keys("register:").is_empty());
}

#[test]
fn a_class_shows_its_lists_and_takes_those_that_are_made_in_it() {
    let mut tab = with_class();
    tab.on_lists(ListsMsg::ShowClass(Some(tab.first_class().0)));
    tab.add("Zoo", "yak");
    tab.on_lists(ListsMsg::Duplicate(tab.id_of("Pets")));
    tab.combine(&["Pets", "Zoo"]);
    tab.open(Route::Edit, "Pets");
    tab.save("cat");
    assert_eq!(tab.found(), ["Pets + Zoo", "Pets (2)", "Zoo", "Pets"]);
    tab.combine(&["Pets", "Farm"]);
    assert_eq!(tab.found_lists()[0].class, None);
}

#[test]
fn a_class_has_teams_and_choices_of_its_own() {
    let mut tab = with_class();
    tab.play_with_teams("Pets", &["Owls", "Foxes"]);
    tab.open(Route::Share, "Pets");
    assert_eq!(Preset::of(&tab.choices()), Preset::Learn);
    tab.choose(|setup| Preset::Test.apply(setup));
    tab = tab.again();
    tab.open(Route::Play, "Farm");
    assert_eq!(tab.choices().rule_set, RuleSet::Classic);
    tab.open(Route::Share, "Farm");
    assert_eq!(Preset::of(&tab.choices()), Preset::Learn);

    tab.on_lists(ListsMsg::File(tab.id_of("Farm"), Some(tab.first_class().0)));
    tab.open(Route::Play, "Farm");
    assert_eq!(tab.choices().seats[1].name, "Foxes");
    tab.open(Route::Share, "Farm");
    let setup = tab.received();
    assert_eq!(
        (Preset::of(&setup), setup.list().unwrap().size),
        (Preset::Test, 1)
    );
}

#[test]
fn no_link_holds_a_class_or_its_pupils() {
    let mut tab = with_class();
    tab.play_with_teams("Pets", &["Ana García", "Ben Okafor"]);
    tab.open(Route::Play, "Pets");
    tab.choose(|setup| setup.seats[0].members = vec!["Ben Okafor".into()]);
    tab.start();
    tab.open(Route::Share, "Pets");
    for preset in [
        Preset::Learn,
        Preset::Practice,
        Preset::Test,
        Preset::ClassGame,
    ] {
        tab.choose(|setup| preset.apply(setup));
        let shared = tab.shared();
        let contents = share::contents(&shared.setup, &shared.list);
        let link = share::pack(contents.as_bytes()).map(|fragment| format!("#{fragment}"));
        assert_eq!(shared.link, link);
        for private in ["Ana", "Garc", "Okafor", "7B", &tab.first_class().0] {
            assert!(!contents.contains(private), "{contents}");
        }
    }
}

#[test]
fn a_deleted_class_leaves_its_lists_and_comes_back_with_them() {
    let mut tab = with_class();
    let (id, class) = tab.first_class();
    tab.on_lists(ListsMsg::ShowClass(Some(id.clone())));
    tab.on_classes(ClassMsg::Delete(id.clone()));
    assert_eq!(tab.found(), ["Farm", "Pets"]);
    tab.on_classes(ClassMsg::Purge(id.clone()));
    assert!(tab.browser.borrow().keys("class").is_empty());
    tab.accept();
    tab = tab.again();
    tab.on_classes(ClassMsg::Undelete(id.clone()));
    tab.on_lists(ListsMsg::ShowClass(Some(id.clone())));
    assert_eq!(
        (tab.found(), tab.first_class().1.register),
        (vec!["Pets".into()], class.register)
    );

    tab.on_classes(ClassMsg::Delete(id));
    tab.again().add("New", "yak");
    tab.now += 31 * 24 * 60 * 60 * 1000;
    tab.hear();
    assert!(tab.browser.borrow().keys("class").is_empty());
}

#[test]
fn a_register_that_is_changed_in_two_tabs_keeps_every_new_pupil() {
    for hears in [true, false] {
        let mut first = with_class();
        let mut second = first.again();
        first.edit_first_class();
        second.edit_first_class();
        first.save_class("8B", "Ana García\nBen Okafor\nCy");
        if hears {
            second.hear();
        }
        second.now = first.now + 1;
        second.save_class("7B", "Ana García\nBen Okafor\nDi");
        let (_, mut class) = first.again().first_class();
        class.register.sort();
        assert_eq!(class.register, ["Ana García", "Ben Okafor", "Cy", "Di"]);
        // Of two writes that cross, the later has its way with the name.
        assert_eq!(class.name, if hears { "8B" } else { "7B" });
    }
}

#[test]
fn a_backup_carries_a_class_and_an_old_one_undoes_no_change() {
    let mut tab = with_class();
    let backup = export(&Tab::visit(&tab.browser, ""));
    let mut elsewhere = Tab::at("");
    assert_eq!(import(&mut elsewhere, &backup, Restore::Add).classes, 1);
    assert_eq!(
        records::classes::of_list(elsewhere.store(), &tab.id_of("Pets").as_str().into()),
        records::classes::all(tab.store()).pop()
    );

    tab.edit_first_class();
    tab.save_class("8B", "Ana García\nBen Okafor\nCy");
    let changes = import(&mut Tab::visit(&tab.browser, ""), &backup, Restore::Add);
    assert_eq!(
        (changes.classes, tab.again().first_class()),
        (0, tab.first_class())
    );
}

#[test]
fn an_old_backup_brings_back_no_pupil_who_was_removed_or_renamed() {
    let mut tab = with_class();
    let save = |tab: &mut ListsTab, register| {
        tab.edit_first_class();
        tab.save_class("7B", register);
        export(&Tab::visit(&tab.browser, ""))
    };
    let backups = [
        "Ana García\nBen Okafor\nCy",
        "Ana García López",
        "Ana García López\nCy",
    ]
    .map(|register| save(&mut tab, register));
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let mut elsewhere = Tab::at("");
        for place in order {
            import(&mut elsewhere, &backups[place], Restore::Add);
        }
        let (_, class) = records::classes::all(elsewhere.store()).remove(0);
        assert_eq!(class.register, ["Ana García López", "Cy"]);
    }
    assert!(!backups[2].contains("Okafor"));
}

#[test]
fn a_class_with_impossible_choices_is_set_aside() {
    let tab = with_class();
    let key = format!("class:{}", tab.first_class().0);
    tab.browser
        .borrow_mut()
        .tamper(&key, r#"{"name":"7B","playing":{"lives":0}}"#);
    let mut tab = tab.again();
    tab.open(Route::Play, "Pets");
    assert_eq!(
        (
            tab.choices().lives,
            tab.browser.borrow().keys("damaged").len()
        ),
        (5, 1)
    );
}

#[test]
fn teams_follow_the_register() {
    let mut tab = with_class();
    let first = tab.first_class().0;
    let teams = |tab: &mut ListsTab, list: &str| {
        tab.open(Route::Play, list);
        let seats = tab.choices().seats.into_iter();
        seats.map(|seat| seat.members.join("+")).collect::<Vec<_>>()
    };
    tab.play_with_teams("Farm", &["Owls", "Foxes"]);
    tab.open(Route::Play, "Farm");
    tab.choose(|setup| setup.share_out(vec!["Ana García".into(), "Ben Okafor".into()]));
    Tab::visit(&tab.browser.clone(), &tab.start());
    tab = ListsTab::visit(&tab.browser, "#class");
    tab.save_class("8A", "Cy\nDi\nEd");
    let second = records::classes::all(tab.store()).remove(1).0;
    tab.on_lists(ListsMsg::File(tab.id_of("Pets"), Some(second)));
    assert_eq!(teams(&mut tab, "Pets"), ["Cy+Ed", "Di"]);

    tab.edit_first_class();
    tab.save_class("7B", "Ben Okafor\nFlo");
    assert_eq!(teams(&mut tab, "Farm"), ["Flo", "Ben Okafor"]);

    tab.on_classes(ClassMsg::Delete(first.clone()));
    assert_eq!(teams(&mut tab, "Farm"), ["", ""]);
    tab.on_classes(ClassMsg::Purge(first));
    let stored = tab.again();
    let contents = stored.store().contents();
    for key in contents.keys("") {
        assert!(
            !contents
                .text(&key)
                .is_some_and(|text| text.contains("Okafor")),
            "{key}"
        );
    }
}
