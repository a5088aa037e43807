//! A workbook is refused or gives a sound list, whatever format its numbers have.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let link = |kind: &str, target: &str| {
        format!(
            "<Relationships><Relationship Id='a' Type='x/relationships/{kind}' Target='{target}'/></Relationships>"
        )
    };
    let styles = [
        b"<styleSheet><numFmts><numFmt numFmtId='164' formatCode='",
        bytes,
        b"'/></numFmts><cellXfs><xf numFmtId='164'/></cellXfs></styleSheet>",
    ];
    let cells = ["0", "-1.5", "0.25", "45000.75", "2958465.99", "1e-300"]
        .map(|number| format!("<c s='0'><v>{number}</v></c>"));
    let sheet = format!(
        "<worksheet><sheetData><row>{}</row></sheetData></worksheet>",
        cells.concat()
    );
    hangman_fuzz::check_zipped(&[
        (
            "_rels/.rels",
            link("officeDocument", "xl/workbook.xml").as_bytes(),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            link("worksheet", "worksheets/a.xml").as_bytes(),
        ),
        (
            "xl/workbook.xml",
            b"<workbook><sheets><sheet name='A' r:id='a'/></sheets></workbook>",
        ),
        ("xl/styles.xml", &styles.concat()),
        ("xl/worksheets/a.xml", sheet.as_bytes()),
    ]);
});
